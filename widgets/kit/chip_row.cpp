#include "widgets/kit/chip_row.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace faultline::widgets {

namespace {

constexpr int chipGap = 6;
constexpr int chipPadding = 10;

} // namespace

ChipRow::ChipRow(std::vector<Chip> chips)
{
    setFont(fontOf(TextStyle::Caption));
    setChips(std::move(chips));
}

void ChipRow::setChips(std::vector<Chip> chips)
{
    m_chips = std::move(chips);
    QStringList texts;
    for (const Chip& chip : m_chips)
        texts << chip.text;
    setAccessibleName(texts.join(", "));
    setToolTip(texts.isEmpty() ? QString() : plainTooltip(texts.join('\n')));
    updateGeometry();
    update();
}

int ChipRow::widthOf(const Chip& chip) const
{
    return fontMetrics().horizontalAdvance(chip.text) + 2 * chipPadding;
}

QSize ChipRow::sizeHint() const
{
    int width = 0;
    for (const Chip& chip : m_chips)
        width += widthOf(chip) + chipGap;
    return {width, minimumSizeHint().height()};
}

QSize ChipRow::minimumSizeHint() const
{
    return {0, fontMetrics().height() + spacing::small};
}

void ChipRow::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    const int chipHeight = minimumSizeHint().height();
    QRect box(0, (height() - chipHeight) / 2, 0, chipHeight);
    for (const Chip& chip : m_chips) {
        box.setWidth(widthOf(chip));
        if (box.right() > width())
            break;

        painter.setPen(Qt::NoPen);
        painter.setBrush(chip.tone ? theme.colourOf(*chip.tone) : theme.tinted(theme.rule, 0.65F));
        if (chip.tone)
            painter.drawRoundedRect(QRectF(box.left(), box.center().y() - 4, 10, 10), 3, 3);
        else
            painter.drawRoundedRect(box, chipHeight / 2.0, chipHeight / 2.0);
        painter.setPen(theme.dimText);
        painter.drawText(box.adjusted(chip.tone ? chipPadding : 0, 0, 0, 0), Qt::AlignCenter, chip.text);
        box.moveLeft(box.right() + chipGap);
    }
}

} // namespace faultline::widgets
