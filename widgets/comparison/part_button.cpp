#include "widgets/comparison/part_button.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace faultline::widgets {

PartButton::PartButton(performance::StepPart part) : m_part(part)
{
    setText(toQString(nameOf(part)));
    setToolTip(plainTooltip(toQString(definitionOf(part))));
    setFont(fontOf(TextStyle::Caption));
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void PartButton::setTimes(const std::array<std::optional<Nanos>, 2>& times, Nanos longest,
                          const std::array<QString, 2>& names)
{
    m_times = times;
    m_names = names;
    m_longest = std::max<Nanos>(longest, 1);
    setAccessibleDescription(differenceText());
    update();
}

QString PartButton::differenceText() const
{
    if (!m_times[0] || !m_times[1])
        return tr("not recorded");
    return toQString(readable(*m_times[1] - *m_times[0], ColumnType::Change));
}

QSize PartButton::sizeHint() const
{
    return {240, QFontMetrics(fontOf(TextStyle::Title)).height() + 2 * fontMetrics().height() + 2 * spacing::small + 2};
}

void PartButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr Nanos smallestColouredPart = 100; // A hundredth of the longest.
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChecked() ? theme.accent : theme.rule);
    if (hasFocus())
        painter.setPen(QPen(theme.text, 1, Qt::DotLine));
    painter.setBrush(isChecked() ? theme.tinted(theme.accent, 0.06F) : theme.background);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);

    painter.setFont(fontOf(TextStyle::Title));
    QRect line(spacing::medium, spacing::small - 2, width() - 2 * spacing::medium, painter.fontMetrics().height());
    const Nanos difference = m_times[0] && m_times[1] ? *m_times[1] - *m_times[0] : 0;
    painter.setPen(theme.dimText);
    if (std::abs(difference) * smallestColouredPart > m_longest)
        painter.setPen(difference > 0 ? theme.slower : theme.good);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, differenceText());
    const int roomForName = line.width() - painter.fontMetrics().horizontalAdvance(differenceText()) - spacing::small;
    painter.setFont(fontOf(TextStyle::Strong));
    painter.setPen(theme.text);
    painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(text(), Qt::ElideRight, roomForName));

    painter.setFont(font());
    const int nameWidth = std::min(
        line.width() / 3,
        std::max(fontMetrics().horizontalAdvance(m_names[0]), fontMetrics().horizontalAdvance(m_names[1])) + 2);
    const double room = line.width() - nameWidth - fontMetrics().horizontalAdvance("888.8 ms") - 2 * spacing::small;
    line = QRect(line.left(), line.bottom() + 3, line.width(), fontMetrics().height());
    for (std::size_t side = 0; side < 2 && m_times[side]; ++side) {
        const double length =
            std::max(2.0, room * static_cast<double>(*m_times[side]) / static_cast<double>(m_longest));
        const QRectF bar(line.left() + nameWidth + spacing::small, line.center().y() - 4, length, 9);
        painter.fillRect(bar, theme.tinted(theme.colourOf(toneOf(m_part)), side == 0 ? 0.55F : 1));
        painter.setPen(theme.dimText);
        painter.drawText(line, Qt::AlignVCenter, fontMetrics().elidedText(m_names[side], Qt::ElideMiddle, nameWidth));
        painter.drawText(line.adjusted(static_cast<int>(bar.right()) - line.left() + 6, 0, 0, 0), Qt::AlignVCenter,
                         durationString(*m_times[side]));
        line.translate(0, line.height());
    }
}

} // namespace faultline::widgets
