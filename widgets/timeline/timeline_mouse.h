#pragma once

#include "widgets/parts/background_job.h"
#include "widgets/parts/ui_command.h"
#include "widgets/timeline/timeline_view.h"

#include <QElapsedTimer>

class QHelpEvent;

namespace faultline::widgets {

/// Turns mouse and wheel into calls on a timeline, and opens its tooltips and its menu.
class TimelineMouse : public QObject {
    Q_OBJECT

public:
    /// The commands must outlive it.
    TimelineMouse(TimelineView* timeline, const UiCommands& commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Pan, Range, RangeEdge, ZoomRange, HeaderEdge, Lane };

    bool isOnHeaderEdge(QPoint position) const;

    /// If an edge of the range is at the position: the time of its other edge.
    std::optional<Nanos> edgeOpposite(QPoint position) const;
    LaneRange rangeDraggedTo(QPoint position) const;
    /// Of the nodes that share a parent with the dragged one, that at the position. Null if there is none.
    const LaneNode* dropTargetAt(QPoint position) const;
    void showDropLine(QPoint position);

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void beginDrag(Qt::KeyboardModifiers modifiers);
    void release(const QMouseEvent& event);
    void click(QPoint position, Qt::KeyboardModifiers modifiers);
    void clickStrip(QPoint position);
    void doubleClick(const QMouseEvent& event);
    bool turnWheel(const QWheelEvent& event);
    void showTooltip(const QHelpEvent& event);
    void openMenu(const QContextMenuEvent& event);

    TimelineView& m_timeline;
    const UiCommands& m_commands;
    BackgroundJob* m_tooltipJob;
    QElapsedTimer m_sinceWheelZoom;
    Drag m_drag = Drag::None;
    QPoint m_pressPosition;
    QPoint m_lastPosition;
    Nanos m_anchorTime = 0; ///< The end of a dragged range that stays.
    int m_anchorLaneY = 0;
};

} // namespace faultline::widgets
