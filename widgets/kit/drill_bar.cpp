#include "widgets/kit/drill_bar.h"

#include "core/base/text.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QHBoxLayout>
#include <fmt/format.h>

namespace faultline::widgets {

DrillBar::DrillBar() : Choice("drill")
{
    m_up = linkButton({}, [this] { setPath({m_path.begin(), m_path.end() - 1}); });
    m_down = linkButton({}, [this] {
        std::vector<std::string> deeper = m_path;
        deeper.push_back(m_offered);
        setPath(std::move(deeper));
    });
    m_up->hide();
    m_down->hide();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_up);
    row->addWidget(m_down);
}

void DrillBar::offer(const QString& title, const std::string& name)
{
    m_offered = name;
    m_down->setText(plainCaption(title) + " ›");
    m_down->setVisible(!title.isEmpty());
}

std::string DrillBar::value() const
{
    return fmt::to_string(fmt::join(m_path, "\n"));
}

void DrillBar::setValue(const std::string& value)
{
    std::vector<std::string> path;
    forEachLine(value, [&](std::string_view name) { path.emplace_back(name); });
    setPath(std::move(path));
}

Message DrillBar::summary() const
{
    return verbatim(fmt::to_string(fmt::join(m_path, " › ")));
}

void DrillBar::setPath(std::vector<std::string> path)
{
    constexpr int widestName = 260;
    if (path == m_path)
        return;

    m_path = std::move(path);
    const QString name = m_path.empty() ? QString() : toQString(m_path.back()).simplified();
    m_up->setText(plainCaption(tr("‹ Leave %1").arg(fontMetrics().elidedText(name, Qt::ElideMiddle, widestName))));
    m_up->setVisible(!m_path.empty());
    emit changed();
}

} // namespace faultline::widgets
