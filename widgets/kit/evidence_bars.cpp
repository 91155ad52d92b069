#include "widgets/kit/evidence_bars.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace faultline::widgets {

namespace {

constexpr int evidenceBarHeight = 12;

} // namespace

EvidenceBars::EvidenceBars(std::vector<document::EvidenceBar> bars) : m_bars(std::move(bars))
{
    setFont(fontOf(TextStyle::Caption));
    setFixedSize(fontMetrics().averageCharWidth() * 31, rowHeight() * static_cast<int>(m_bars.size()));

    QStringList lines;
    for (const document::EvidenceBar& bar : m_bars)
        lines << toQString(msg("%1: %2").with(bar.label, bar.text));
    setAccessibleName(lines.join('\n'));
    setToolTip(plainTooltip(accessibleName()));
}

int EvidenceBars::rowHeight() const
{
    return fontMetrics().height() + evidenceBarHeight + spacing::small + 2;
}

void EvidenceBars::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    int widestFigure = 0;
    for (const document::EvidenceBar& bar : m_bars)
        widestFigure = std::max(widestFigure, fontMetrics().horizontalAdvance(toQString(bar.text)));
    const double pixelsPerUnit = (width() - widestFigure - spacing::small) / document::longestBarOf(m_bars);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int top = 0;
    for (const document::EvidenceBar& bar : m_bars) {
        const QRect label(0, top, width(), fontMetrics().height());
        painter.setPen(theme.dimText);
        painter.drawText(label, Qt::AlignVCenter,
                         fontMetrics().elidedText(toQString(bar.label), Qt::ElideMiddle, width()));

        const QRectF box(0, label.bottom() + 3, std::max(2.0, bar.value * pixelsPerUnit), evidenceBarHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.tinted(theme.colourOf(bar.tone), bar.isReference ? 0.55F : 1));
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(theme.text);
        painter.drawText(QRectF(box.right() + 6, box.top() - 3, width(), box.height() + 6), Qt::AlignVCenter,
                         toQString(bar.text));
        top += rowHeight();
    }
}

} // namespace faultline::widgets
