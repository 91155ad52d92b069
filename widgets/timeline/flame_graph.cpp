#include "widgets/timeline/flame_graph.h"

#include "core/base/units.h"
#include "widgets/charts/drawing_recorder.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/exhibits.h"

#include <QAction>
#include <QEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>

namespace faultline::widgets {
namespace {

constexpr double narrowestNamedFrame = 28;

QString tooltipOfFrame(const FlameFrame& frame)
{
    if (frame.depth == 0)
        return toQString(msg("%1\n%2 on its lanes").with(frame.name, formatDuration(frame.sums.total)));
    return toQString(msg("%1\nTotal %2, self %3, occurrences %4")
                         .with(frame.name, formatDuration(frame.sums.total), formatDuration(frame.sums.self),
                               formatCount(frame.sums.count)));
}

} // namespace

FlameGraph::FlameGraph(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Flame graph"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Show in Timeline"), this, [this] { showLongest(m_zoomed); });
    offerChartToReport(*this, *this, [this] { return drawing(); });
}

void FlameGraph::setFrames(std::vector<FlameFrame> frames)
{
    m_frames = std::move(frames);
    m_zoomed = nullptr;
    const int deepest = m_frames.empty() ? 0 : std::ranges::max_element(m_frames, {}, &FlameFrame::depth)->depth;
    setMinimumHeight((deepest + 2) * rowHeight());
    update();
}

/// The first row is the way back to the whole graph.
QRectF FlameGraph::rectOf(const FlameFrame& frame) const
{
    const double scale = width() / (m_zoomed ? m_zoomed->width : 1);
    const QRectF box((frame.left - (m_zoomed ? m_zoomed->left : 0)) * scale, (frame.depth + 1) * rowHeight(),
                     frame.width * scale, rowHeight());
    return box.intersected(rect());
}

const FlameFrame* FlameGraph::frameAt(QPointF position) const
{
    const auto frame =
        std::ranges::find_if(m_frames, [&](const FlameFrame& one) { return rectOf(one).contains(position); });
    return frame == m_frames.end() ? nullptr : &*frame;
}

void FlameGraph::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(event->rect(), theme.background);
    painter.setPen(theme.dimText);
    drawBar(painter, QRectF(0, 0, width(), rowHeight()), theme.panel,
            m_zoomed ? tr("Click here or press Esc to see the whole range")
                     : tr("Click on a frame to zoom; double-click to show its longest slice in the timeline"));
    drawFrames(painter, event->rect());
}

Drawing FlameGraph::drawing() const
{
    constexpr int tallest = 1200;
    const Theme::Paper paper;
    return recordDrawing({width(), std::clamp(minimumHeight() - rowHeight(), 1, tallest)},
                         [this](QPaintDevice& device) {
                             QPainter painter(&device);
                             painter.setFont(font());
                             painter.translate(0, -rowHeight());
                             drawFrames(painter, rect());
                         });
}

void FlameGraph::drawFrames(QPainter& painter, const QRect& area) const
{
    const Theme& theme = Theme::current();
    painter.setPen(theme.sliceText);
    for (const FlameFrame& frame : m_frames) {
        const QRectF box = rectOf(frame);
        if (box.width() < 0.5 || !box.intersects(area))
            continue;

        const QString label = box.width() < narrowestNamedFrame ? QString() : toQString(frame.name).simplified();
        const QString timed = label + "  " + toQString(formatDuration(frame.sums.total));
        const bool hasRoom = !label.isEmpty() && fontMetrics().horizontalAdvance(timed) + 8 < box.width();
        drawBar(painter, box, frame.depth == 0 ? theme.idleTask : theme.colourOf(frame.kind, frame.tint),
                hasRoom ? timed : label);
    }
}

void FlameGraph::drawBar(QPainter& painter, QRectF box, const QColor& colour, const QString& label) const
{
    box.adjust(0, 0, box.width() > 3 ? -1 : 0, -1);
    painter.fillRect(box, colour);
    if (!label.isEmpty())
        painter.drawText(box, Qt::AlignCenter,
                         fontMetrics().elidedText(label, Qt::ElideRight, static_cast<int>(box.width()) - 4));
}

bool FlameGraph::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);

    const auto* help = static_cast<QHelpEvent*>(event);
    const FlameFrame* frame = frameAt(help->pos());
    QToolTip::showText(help->globalPos(), frame ? plainTooltip(tooltipOfFrame(*frame)) : QString(), this);
    return true;
}

void FlameGraph::mousePressEvent(QMouseEvent* event)
{
    if (const FlameFrame* frame = frameAt(event->position()); frame || event->position().y() < rowHeight())
        m_zoomed = frame;
    update();
}

/// The first click has zoomed to the frame.
void FlameGraph::mouseDoubleClickEvent(QMouseEvent* event)
{
    showLongest(frameAt(event->position()));
}

void FlameGraph::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_zoomed = nullptr;
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        showLongest(m_zoomed);
    else
        QWidget::keyPressEvent(event);
    update();
}

void FlameGraph::showLongest(const FlameFrame* frame)
{
    if (frame)
        emit navigate({.slice = frame->sums.longest});
}

} // namespace faultline::widgets
