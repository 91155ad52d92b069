#include "widgets/shell/rail.h"

#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace faultline::widgets {

class RailButton : public QAbstractButton {
public:
    explicit RailButton(const RailEntryText& text) : m_icon(text.icon)
    {
        setText(toQString(text.title));
        setFont(fontOf(TextStyle::Caption));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setMinimumHeight(iconSize + fontMetrics().height() + 2);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
    }

    void setCurrent(bool isCurrent)
    {
        m_isCurrent = isCurrent;
        update();
    }

    void setState(bool hasData, std::size_t count)
    {
        m_hasData = hasData;
        m_count = count;
        setAccessibleDescription(hasData ? QString() : Rail::tr("No data. The page says what to record."));
        setToolTip(accessibleDescription());
        update();
    }

    QSize sizeHint() const override
    {
        return {std::max(62, fontMetrics().horizontalAdvance(text()) + spacing::medium),
                iconSize + fontMetrics().height() + 20};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter.setBrush(underMouse() ? theme.panel : theme.background);
        if (m_isCurrent)
            painter.setBrush(theme.tinted(theme.accent, 0.13F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);

        QColor colour = m_hasData ? theme.tinted(theme.text, 0.8F) : theme.tinted(theme.text, 0.36F);
        if (m_isCurrent)
            colour = theme.accent;
        const int top = (height() - iconSize - fontMetrics().height() - 2) / 2;
        const QRect icon((width() - iconSize) / 2, top, iconSize, iconSize);
        drawIcon(painter, m_icon, icon, colour);
        painter.setPen(colour);
        painter.drawText(QRect(0, icon.bottom() + 3, width(), fontMetrics().height()), Qt::AlignCenter, text());
        if (m_count > 0)
            drawCount(painter, icon.topRight());
    }

private:
    static constexpr int iconSize = 22;

    void drawCount(QPainter& painter, QPoint corner) const
    {
        const QString number = m_count > 99 ? "99+" : QString::number(m_count);
        const QRect badge(corner.x() - 5, corner.y() - 4, std::max(15, fontMetrics().horizontalAdvance(number) + 6),
                          15);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().fault);
        painter.drawRoundedRect(badge, 7.5, 7.5);
        painter.setPen(Theme::current().background);
        painter.drawText(badge, Qt::AlignCenter, number);
    }

    QString m_icon;
    bool m_isCurrent = false;
    bool m_hasData = true;
    std::size_t m_count = 0;
};

namespace {

QToolButton* historyButton(const QString& icon, const QString& name, const QString& keys,
                           const std::function<void()>& action)
{
    QToolButton* button = named(flatButton({}, QString("%1 (%2)").arg(name, keys), action), name);
    button->setObjectName(icon);
    button->setIcon(themedIcon(icon));
    return button;
}

} // namespace

const std::vector<RailEntryText>& railEntries()
{
    static const std::vector<RailEntryText> entries = {
        {RailEntry::Overview, "overview", msg("Overview")},
        {RailEntry::Timeline, "timeline", msg("Timeline"),
         msg("Open a profile: an *_ascend_pt or PROF_* folder, its .db file, or a trace in JSON.")},
        {RailEntry::Speed, "speed", msg("Speed"),
         msg("Record a few steps with torch_npu.profiler at Level1, and open the folder that holds the profiles of all "
             "ranks.")},
        {RailEntry::Failures, "failures", msg("Failures"),
         msg("Open the job's logs or the asys_output_* folder that asys collect writes. Or paste the error with "
             "Ctrl+V.")},
        {RailEntry::Precision, "precision", msg("Precision")},
        {RailEntry::Compare, "compare", msg("Compare")},
        {RailEntry::Data, "data", msg("Data"),
         msg("Open a profile, logs or a saved case, to see its sources and query it with SQL.")},
        {RailEntry::Chips, "chips", msg("Chips")},
        {RailEntry::Hosts, "hosts", msg("Hosts")},
    };
    return entries;
}

Rail::Rail()
    : m_back(historyButton("back", tr("Back"), "Alt+Left", [this] { emit backWanted(); })),
      m_forward(historyButton("forward", tr("Forward"), "Alt+Right", [this] { emit forwardWanted(); }))
{
    setObjectName("rail");
    setAccessibleName(tr("Pages"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* arrows = new QHBoxLayout;
    arrows->addWidget(m_back);
    arrows->addWidget(m_forward);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, spacing::small, 6, spacing::small);
    column->setSpacing(2);
    column->addLayout(arrows);
    for (const RailEntryText& text : railEntries()) {
        if (text.entry == RailEntry::Chips)
            column->addStretch(1);
        RailButton* button = m_buttons[text.entry] = new RailButton(text);
        connect(button, &QAbstractButton::clicked, this, [this, entry = text.entry] { emit chosen(entry); });
        column->addWidget(button);
    }
}

void Rail::setCurrent(RailEntry entry)
{
    for (const auto& [itsEntry, button] : m_buttons)
        button->setCurrent(itsEntry == entry);
}

void Rail::setState(RailEntry entry, bool hasData, std::size_t count)
{
    m_buttons.at(entry)->setState(hasData, count);
}

void Rail::setHistory(bool canGoBack, bool canGoForward)
{
    m_back->setEnabled(canGoBack);
    m_forward->setEnabled(canGoForward);
}

} // namespace faultline::widgets
