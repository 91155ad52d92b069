#include "widgets/timeline/timeline_mouse.h"

#include "core/base/units.h"
#include "core/workspace/notes/note_table.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_menu.h"
#include "widgets/timeline/tooltips.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QEvent>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>
#include <utility>

namespace faultline::widgets {
namespace {

constexpr double zoomPerWheelNotch = 1.3;
constexpr int edgeGrip = 4;

bool isOnPin(const Scene& scene, QPoint position)
{
    return position.x() < scene.headerWidth && position.x() >= scene.headerWidth - Scene::pinWidth;
}

bool isOnStrip(const Scene& scene, QPoint position)
{
    return position.x() >= scene.headerWidth && position.y() >= Scene::rulerHeight && position.y() < Scene::stripBottom;
}

/// With the profiler's own name, if the header shows another.
QString namesOfLane(const LaneNode& node)
{
    const Track& track = node.capture->tracks[node.firstTrack];
    const QString recorded = toQString(node.type == LaneType::Group ? track.group : track.name);
    if (node.type == LaneType::Layer || recorded == node.title)
        return node.shownTitle();
    return node.shownTitle() + '\n' + recorded;
}

/// For a header, a mark or a marker, which need nothing from the case. Empty for anything else.
QString instantTooltip(const TimelineView& timeline, QPoint position)
{
    const Scene scene = timeline.scene();
    if (const Marker* marker = timeline.markerAt(position))
        return toQString(marker->line.text);
    if (const Mark* mark = timeline.markAt(position)) {
        const Note& note = *timeline.marks().notebook().find(mark->uid);
        return toQString(joined(
            {verbatim(note.text), workspace::describeAnchor(*timeline.source(), note.anchor), document::bylineOf(note)},
            "\n"));
    }
    if (isOnStrip(scene, position))
        return TimelineView::tr("Click to keep a mark here");

    const LaneNode* node = timeline.nodeAt(position.y());
    if (!node || position.x() >= scene.headerWidth)
        return {};
    if (isOnPin(scene, position))
        return TimelineView::tr("Pin or unpin; with Shift, on every rank");
    return node->type == LaneType::Capture ? node->title + '\n' + toQString(node->capture->label) : namesOfLane(*node);
}

} // namespace

TimelineMouse::TimelineMouse(TimelineView* timeline, const UiCommands& commands)
    : QObject(timeline), m_timeline(*timeline), m_commands(commands), m_tooltipJob(new BackgroundJob(this))
{
    timeline->viewport()->installEventFilter(this);
}

bool TimelineMouse::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        return turnWheel(*static_cast<QWheelEvent*>(event));
    case QEvent::ToolTip:
        showTooltip(*static_cast<QHelpEvent*>(event));
        return true;
    case QEvent::ContextMenu:
        openMenu(*static_cast<QContextMenuEvent*>(event));
        return true;
    case QEvent::Leave:
        m_timeline.setPointer(std::nullopt);
        m_tooltipJob->cancel();
        return false;
    default:
        return false;
    }
}

bool TimelineMouse::isOnHeaderEdge(QPoint position) const
{
    const int distance = m_timeline.scene().headerWidth - position.x();
    return distance >= 0 && distance <= edgeGrip;
}

std::optional<Nanos> TimelineMouse::edgeOpposite(QPoint position) const
{
    const Scene scene = m_timeline.scene();
    if (!m_timeline.range() || !scene.laneArea().contains(position))
        return std::nullopt;

    const TimeRange time = m_timeline.range()->time;
    const double toBegin = std::abs(scene.xOf(time.begin) - position.x());
    const double toEnd = std::abs(scene.xOf(time.end) - position.x());
    return std::min(toBegin, toEnd) > edgeGrip ? std::nullopt : std::optional(toBegin < toEnd ? time.end : time.begin);
}

/// A drag keeps to the pane in which it began. One that began above the lanes takes them all.
LaneRange TimelineMouse::rangeDraggedTo(QPoint position) const
{
    const Scene scene = m_timeline.scene();
    const Nanos moment = scene.timeAt(std::clamp(position.x(), scene.headerWidth, scene.right()));
    const TimeRange time{std::min(moment, m_anchorTime), std::max(moment, m_anchorTime)};
    if (m_drag == Drag::RangeEdge && m_timeline.range())
        return {time, m_timeline.range()->tracks};
    if (m_drag == Drag::ZoomRange || m_pressPosition.y() < Scene::stripBottom)
        return {time, scene.lanes.tracksBetween(INT_MIN, INT_MAX)};

    const LanePane& pane = scene.paneAt(m_pressPosition.y());
    const int laneY = pane.laneYAt(std::max(pane.top, std::min(position.y(), pane.bottom - 1)));
    return {time, scene.lanes.tracksBetween(std::min(laneY, m_anchorLaneY), std::max(laneY, m_anchorLaneY) + 1)};
}

const LaneNode* TimelineMouse::dropTargetAt(QPoint position) const
{
    const LaneTree& lanes = m_timeline.lanes();
    const LaneNode* dragged = lanes.nodeAt(m_anchorLaneY);
    const LaneNode* parent = dragged ? lanes.parentOf(*dragged) : nullptr;
    const LaneNode* target = m_timeline.nodeAt(position.y());
    while (target && lanes.parentOf(*target) != parent)
        target = lanes.parentOf(*target);
    return parent && target != dragged ? target : nullptr;
}

void TimelineMouse::showDropLine(QPoint position)
{
    const LaneNode* target = dropTargetAt(position);
    if (!target) {
        m_timeline.setDropLine(std::nullopt);
        return;
    }

    // A node that moves down lands below the target and all that it holds.
    int laneY = target->top;
    for (const LaneNode* node : m_timeline.lanes().shownBetween(target->top, INT_MAX)) {
        if (target->top < m_anchorLaneY || (node != target && node->indent <= target->indent))
            break;
        laneY = node->top + node->height;
    }
    m_timeline.setDropLine(m_timeline.scene().yOf(laneY));
}

void TimelineMouse::press(const QMouseEvent& event)
{
    const Scene scene = m_timeline.scene();
    m_timeline.setFocus();
    m_pressPosition = m_lastPosition = event.pos();
    m_anchorTime = scene.timeAt(event.pos().x());
    m_anchorLaneY = scene.paneAt(event.pos().y()).laneYAt(event.pos().y());

    if (event.button() == Qt::MiddleButton)
        m_drag = Drag::Pan;
    else if (event.button() == Qt::LeftButton)
        m_drag = isOnHeaderEdge(event.pos()) ? Drag::HeaderEdge : Drag::Undecided;
}

void TimelineMouse::beginDrag(Qt::KeyboardModifiers modifiers)
{
    const std::optional<Nanos> opposite = edgeOpposite(m_pressPosition);
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        m_drag = Drag::Pan;
    } else if (modifiers.testFlag(Qt::AltModifier)) {
        m_drag = Drag::ZoomRange;
    } else {
        m_drag = opposite ? Drag::RangeEdge : Drag::Range;
        m_anchorTime = opposite.value_or(m_anchorTime);
    }
}

void TimelineMouse::move(const QMouseEvent& event)
{
    const QPoint position = event.pos();
    const bool isOnEdge = isOnHeaderEdge(position) || edgeOpposite(position) || m_drag == Drag::RangeEdge;
    m_timeline.setPointer(position);
    m_timeline.viewport()->setCursor(isOnEdge ? Qt::SplitHCursor : Qt::ArrowCursor);

    const int needed = edgeOpposite(m_pressPosition) ? 2 : QApplication::startDragDistance();
    const bool hasMoved = (position - m_pressPosition).manhattanLength() >= needed;
    if (m_drag == Drag::Undecided && hasMoved && m_pressPosition.x() >= m_timeline.scene().headerWidth)
        beginDrag(event.modifiers());
    else if (m_drag == Drag::Undecided && hasMoved && m_timeline.nodeAt(m_pressPosition.y()))
        m_drag = Drag::Lane;

    if (m_drag == Drag::Lane) {
        showDropLine(position);
    } else if (m_drag == Drag::Pan) {
        const QPoint step = position - std::exchange(m_lastPosition, position);
        Viewport view = m_timeline.view();
        view.pan(-step.x());
        m_timeline.setView(view);
        m_timeline.verticalScrollBar()->setValue(m_timeline.verticalScrollBar()->value() - step.y());
    } else if (m_drag == Drag::HeaderEdge) {
        m_timeline.setHeaderWidth(std::min(position.x() + edgeGrip / 2, m_timeline.width() / 2));
    } else if (m_drag != Drag::None && m_drag != Drag::Undecided) {
        m_timeline.previewRange(rangeDraggedTo(position));
    }
}

void TimelineMouse::release(const QMouseEvent& event)
{
    if (m_drag == Drag::Undecided) {
        click(event.pos(), event.modifiers());
    } else if (m_drag == Drag::Range || m_drag == Drag::RangeEdge) {
        LaneRange range = rangeDraggedTo(event.pos());
        m_timeline.setRange(range.time.length() > 0 ? std::optional(std::move(range)) : std::nullopt);
    } else if (m_drag == Drag::Lane) {
        m_timeline.setDropLine(std::nullopt);
        if (const LaneNode* target = dropTargetAt(event.pos()))
            m_timeline.changeLanes([&](LaneTree& lanes) { lanes.moveTo(*lanes.nodeAt(m_anchorLaneY), *target); });
    } else if (m_drag == Drag::ZoomRange) {
        m_timeline.previewRange(std::nullopt);
        m_timeline.zoomTo(rangeDraggedTo(event.pos()).time);
    }
    m_drag = Drag::None;
}

void TimelineMouse::click(QPoint position, Qt::KeyboardModifiers modifiers)
{
    const Scene scene = m_timeline.scene();
    if (isOnStrip(scene, position))
        return clickStrip(position);

    LaneNode* node = m_timeline.nodeAt(position.y());
    if (node && isOnPin(scene, position)) {
        const bool isEverywhere = modifiers.testFlag(Qt::ShiftModifier) && node->type != LaneType::Capture;
        return actions::setPinned(
            m_timeline, isEverywhere ? sameLaneOnEveryRank(*m_timeline.source(), node->id()) : std::vector{node->id()},
            !scene.lanes.isPinned(node->id()));
    }
    if (node && (position.x() < scene.headerWidth ||
                 (node->type != LaneType::Lane && node->shownRows() == 0 && !node->showsMergedStreams())))
        return m_timeline.changeLanes([node](LaneTree& lanes) { lanes.toggle(*node); });

    m_timeline.marks().setCurrent({});
    m_timeline.setRange(std::nullopt);
    m_timeline.select(m_timeline.sliceFinderAt(position), TimelineView::Focus::Stay);
}

/// A fault goes before a mark, and a mark before an error line.
void TimelineMouse::clickStrip(QPoint position)
{
    const Marker* marker = m_timeline.markerAt(position);
    const Mark* mark = m_timeline.markAt(position);
    const Nanos moment = m_timeline.scene().timeAt(position.x());
    if (marker && (marker->fault || !mark))
        emit m_timeline.markerChosen(*marker);
    else if (mark)
        actions::selectMark(m_timeline, *mark);
    else
        m_timeline.marks().add(actions::anchorOfMoment(m_timeline, moment));
}

void TimelineMouse::doubleClick(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton)
        return press(event);

    const Scene scene = m_timeline.scene();
    if (m_timeline.markAt(event.pos()))
        actions::editMark(m_timeline);
    else if (scene.laneArea().contains(event.pos()))
        m_timeline.select(m_timeline.sliceFinderAt(event.pos()), TimelineView::Focus::Zoom);
    else
        click(event.pos(), event.modifiers());
}

/// The plain wheel is left to scroll the lanes.
bool TimelineMouse::turnWheel(const QWheelEvent& event)
{
    constexpr double notch = 120;
    constexpr int gestureMs = 500;
    const QPoint angle = event.angleDelta();
    const Scene scene = m_timeline.scene();
    Viewport view = m_timeline.view();

    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        if (!m_sinceWheelZoom.isValid() || m_sinceWheelZoom.hasExpired(gestureMs))
            m_timeline.rememberView();
        m_sinceWheelZoom.start();
        view.zoom(std::pow(zoomPerWheelNotch, angle.y() / notch),
                  std::max(0.0, event.position().x() - scene.headerWidth));
    } else if (std::abs(angle.x()) > std::abs(angle.y()) || event.modifiers().testFlag(Qt::ShiftModifier)) {
        view.pan(-(angle.x() + angle.y()));
    } else if (event.position().y() < scene.pinned.bottom &&
               scene.lanes.pinnedHeight() > scene.pinned.bottom - scene.pinned.top) {
        m_timeline.scrollPinned(-angle.y() / 2);
    } else {
        return false;
    }
    m_timeline.setView(view);
    return true;
}

void TimelineMouse::showTooltip(const QHelpEvent& event)
{
    const auto show = [this, at = event.globalPos(),
                       around = QRect(event.pos() - QPoint(4, 4), QSize(9, 9))](const QString& text) {
        QToolTip::showText(at, text.isEmpty() ? text : plainTooltip(text), m_timeline.viewport(), around);
    };

    const LaneNode* node = m_timeline.nodeAt(event.y());
    if (const QString text = instantTooltip(m_timeline, event.pos()); !node || !text.isEmpty())
        return show(text);

    const CasePointer& source = m_timeline.source();
    const Scene scene = m_timeline.scene();
    const Nanos offset = scene.offsets.of(node->capture->id);
    if (node->showsCounter()) {
        const TrackId counter{node->capture->id, node->leadTrack};
        const Nanos time = scene.timeAt(event.x()) - offset;
        return m_tooltipJob->start([=](Progress&) { return counterTooltip(*source, counter, time); }, show);
    }

    m_tooltipJob->start(
        [source, find = m_timeline.sliceFinderAt(event.pos()), origin = scene.origin - offset](Progress&) {
            SliceReader reader(*source);
            const std::optional<Slice> slice = find(reader);
            return slice ? sliceTooltip(reader, *slice, origin) : QString();
        },
        show);
}

/// A slice under the pointer is selected first, so that the menu can offer its flows.
void TimelineMouse::openMenu(const QContextMenuEvent& event)
{
    const auto open = [this, position = event.pos(), at = event.globalPos()] {
        showTimelineMenu(m_timeline, m_commands, position, at);
    };
    const Scene scene = m_timeline.scene();
    const Nanos moment = scene.timeAt(event.x());
    const bool isInRange = m_timeline.range() && m_timeline.range()->time.contains({moment, moment});
    if (!scene.laneArea().contains(event.pos()) || isInRange)
        return open();

    const std::optional<Slice> selected =
        m_timeline.selection() ? std::optional(m_timeline.selection()->slice) : std::nullopt;
    m_timeline.select(
        [find = m_timeline.sliceFinderAt(event.pos()), selected](SliceReader& reader) {
            const std::optional<Slice> found = find(reader);
            return found ? found : selected;
        },
        TimelineView::Focus::Stay, open);
}

} // namespace faultline::widgets
