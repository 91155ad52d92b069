#include "widgets/kit/banner.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace faultline::widgets {

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_label(plainLabel({})), m_actionButton(new QPushButton), m_dismissButton(new QPushButton)
{
    setObjectName("banner");
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(m_dismissButton, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_actionButton, &QPushButton::clicked, this, [this] {
        hide();
        m_action();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_actionButton);
    layout->addWidget(m_dismissButton);
    hide();
}

void Banner::showNotice(const QString& text)
{
    m_actionButton->hide();
    present(text, "notice");
}

void Banner::showError(const QString& text)
{
    constexpr qsizetype maxLines = 6;
    const QStringList lines = text.split('\n');
    const QString more = lines.size() > maxLines ? '\n' + tr("… and %1 more").arg(lines.size() - maxLines) : QString();
    m_actionButton->hide();
    present(lines.mid(0, maxLines).join('\n') + more, "error");
}

void Banner::showWarning(const QString& text, const QString& actionTitle, std::function<void()> action)
{
    m_action = std::move(action);
    m_actionButton->setText(actionTitle);
    m_actionButton->show();
    present(text, "warning");
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::present(const QString& text, const char* tone)
{
    m_label->setText(text);
    m_dismissButton->setText(tr("Close"));
    setProperty("tone", QString(tone));
    style()->polish(this);
    show();
}

} // namespace faultline::widgets
