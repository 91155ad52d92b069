#include "widgets/timeline/timeline_actions.h"

#include "core/workspace/notes/anchors.h"
#include "widgets/notes/note_editor.h"

#include <cmath>

namespace faultline::widgets::actions {
namespace {

constexpr double zoomPerSecond = 12;
constexpr double widthsPerSecond = 0.9;

/// From the left edge of the lanes; their middle if the pointer is elsewhere.
double anchorOf(const TimelineView& timeline)
{
    const int x = timeline.pointer() ? timeline.pointer()->x() - timeline.scene().headerWidth : -1;
    return x >= 0 ? x : timeline.view().width() / 2;
}

/// Ids are consecutive only within a block. The blocks of a row may lie anywhere in their capture.
std::optional<SliceId> idOfNeighbour(const Case& source, const Slice& slice, Way way)
{
    const TrackIndex& track = source.capture(slice.id.capture).index.tracks[slice.track.index];
    const std::vector<BlockSpan>& blocks = track.rows[slice.depth].exact().blocks;
    const auto block = std::ranges::find(blocks, slice.id.index / blockCapacity, &BlockSpan::number);
    if (block == blocks.end())
        return std::nullopt;

    const std::size_t position = slice.id.index % blockCapacity;
    SliceId neighbour = slice.id;
    if (way == Way::On && position + 1 < block->count)
        ++neighbour.index;
    else if (way != Way::On && position > 0)
        --neighbour.index;
    else if (way == Way::On && std::next(block) != blocks.end())
        neighbour.index = std::next(block)->number * blockCapacity;
    else if (way != Way::On && block != blocks.begin())
        neighbour.index = std::prev(block)->number * blockCapacity + std::prev(block)->count - 1;
    else
        return std::nullopt;
    return neighbour;
}

/// The slice before or after this one in its row.
Slice neighbourOf(SliceReader& reader, const Slice& slice, Way way)
{
    const std::optional<SliceId> id = idOfNeighbour(reader.source(), slice, way);
    return id ? reader.slice(*id) : slice;
}

bool isSliceSelectedLast(const TimelineView& timeline)
{
    return timeline.selection() && timeline.selectedTime() == timeline.offsets().shown(timeline.selection()->slice);
}

NoteAnchor anchorOfShownTime(const TimelineView& timeline, TimeRange time, std::optional<CaptureId> capture)
{
    return workspace::anchorOfTime(*timeline.source(),
                                   {capture ? timeline.offsets().raw(*capture, time) : time, capture});
}

NoteAnchor anchorOfSelection(const TimelineView& timeline)
{
    if (isSliceSelectedLast(timeline))
        return workspace::anchorOfSlice(*timeline.source(), timeline.selection()->slice, timeline.selection()->name);
    if (const std::optional<LaneRange>& range = timeline.range())
        return anchorOfShownTime(timeline, range->time,
                                 range->tracks.empty() ? std::nullopt : std::optional(range->tracks.front().capture));
    return anchorOfMoment(timeline, timeline.view().timeAt(anchorOf(timeline)));
}

} // namespace

void zoom(TimelineView& timeline, double seconds)
{
    Viewport view = timeline.view();
    view.zoom(std::pow(zoomPerSecond, seconds), anchorOf(timeline));
    timeline.setView(view);
}

void pan(TimelineView& timeline, double seconds)
{
    Viewport view = timeline.view();
    view.pan(view.width() * widthsPerSecond * seconds);
    timeline.setView(view);
}

void fitSelection(TimelineView& timeline)
{
    if (isSliceSelectedLast(timeline))
        timeline.select(timeline.selection()->slice.id, TimelineView::Focus::Zoom);
    else if (const std::optional<TimeRange> time = timeline.selectedTime())
        timeline.showTime(*time);
}

void centreSelection(TimelineView& timeline)
{
    const std::optional<TimeRange> time = timeline.selectedTime();
    if (!time)
        return;

    Viewport view = timeline.view();
    view.pan(view.xOf(time->begin + time->length() / 2) - view.width() / 2);
    if (std::abs(view.xOf(timeline.view().visible().begin)) < 1 || view == timeline.view())
        return fitSelection(timeline);

    timeline.rememberView();
    timeline.setView(view);
    if (isSliceSelectedLast(timeline))
        timeline.scrollToSelection();
}

void selectNeighbour(TimelineView& timeline, Way way)
{
    if (const auto& selection = timeline.selection())
        timeline.select(
            [slice = selection->slice, way](SliceReader& reader) { return neighbourOf(reader, slice, way); },
            TimelineView::Focus::Reveal);
}

std::vector<const Flow*> flowsOfSelection(const TimelineView& timeline, Way way)
{
    if (!timeline.selection())
        return {};

    // An operator also leads on through the flows of the operators inside it.
    const Slice& slice = timeline.selection()->slice;
    const auto isOwn = [&](const Flow& flow) { return (way == Way::On ? flow.from : flow.to).id == slice.id; };
    const auto startsInside = [&](const Flow& flow) {
        return way == Way::On && flow.from.track == slice.track && slice.time.contains(flow.from.time) &&
               flow.to.id != slice.id;
    };

    std::vector<const Flow*> flows;
    for (const Flow& flow : timeline.selection()->chain.flows) {
        if (isOwn(flow) || startsInside(flow))
            flows.push_back(&flow);
    }
    std::ranges::stable_sort(flows, {}, [&](const Flow* flow) { return std::pair(!isOwn(*flow), flow->kind); });
    return flows;
}

void followFlow(TimelineView& timeline, Way way)
{
    const std::vector<const Flow*> flows = flowsOfSelection(timeline, way);
    if (flows.empty())
        return;

    const auto picked = std::ranges::find(flows, timeline.pickedFlow());
    const Flow& flow = picked == flows.end() ? *flows.front() : **picked;
    timeline.select((way == Way::On ? flow.to : flow.from).id, TimelineView::Focus::Reveal);
}

/// Without a pick the first flow is followed, so picking starts at the second.
void pickNextFlow(TimelineView& timeline, Way way)
{
    const std::vector<const Flow*> flows = flowsOfSelection(timeline, way);
    if (flows.empty())
        return;

    const auto place = static_cast<std::size_t>(std::ranges::find(flows, timeline.pickedFlow()) - flows.begin());
    timeline.pickFlow(flows[(place + 1) % flows.size()]);
}

void toggleRangeOfSlice(TimelineView& timeline)
{
    const auto& selection = timeline.selection();
    if (!selection || (timeline.range() && timeline.range()->time == timeline.offsets().shown(selection->slice)))
        return timeline.setRange(std::nullopt);

    LaneRange range{timeline.offsets().shown(selection->slice)};
    const Capture& capture = timeline.source()->capture(selection->slice.id.capture);
    for (std::uint32_t track = 0; track < capture.tracks.size(); ++track)
        range.tracks.push_back({capture.id, track});
    timeline.setRange(std::move(range));
}

NoteAnchor anchorOfMoment(const TimelineView& timeline, Nanos moment)
{
    const LaneNode* pointed = timeline.pointer() ? timeline.nodeAt(timeline.pointer()->y()) : nullptr;
    const LaneNode* node = pointed ? pointed : timeline.nodeAt(timeline.scene().main.top);
    return anchorOfShownTime(timeline, {moment, moment}, node ? std::optional(node->capture->id) : std::nullopt);
}

void keepMark(TimelineView& timeline)
{
    timeline.marks().add(anchorOfSelection(timeline));
}

void writeNote(TimelineView& timeline)
{
    askForNote(anchorOfSelection(timeline), timeline);
}

void selectMark(TimelineView& timeline, const Mark& mark)
{
    timeline.marks().setCurrent(mark.uid);
    if (const TimeRange time = mark.shownTime(timeline.offsets()); time.length() > 0)
        timeline.setRange(LaneRange{time, timeline.lanes().tracksBetween(INT_MIN, INT_MAX)});
}

void editMark(TimelineView& timeline)
{
    if (const Mark* mark = timeline.marks().current())
        new NoteEditor(*timeline.marks().notebook().find(mark->uid), timeline);
}

void toggleBaseSlice(TimelineView& timeline)
{
    const auto& selection = timeline.selection();
    const bool isNew = selection && (!timeline.baseSlice() || timeline.baseSlice()->id != selection->slice.id);
    timeline.setBaseSlice(isNew ? std::optional(selection->slice) : std::nullopt);
}

bool canAlign(const TimelineView& timeline)
{
    return timeline.baseSlice() && timeline.selection() &&
           timeline.selection()->slice.id.capture != timeline.baseSlice()->id.capture;
}

void alignToBase(TimelineView& timeline, Edge edge)
{
    if (!canAlign(timeline))
        return;

    const Slice& slice = timeline.selection()->slice;
    const TimeRange base = timeline.offsets().shown(*timeline.baseSlice());
    const TimeRange own = timeline.offsets().shown(slice);
    timeline.clocks().moveByHand(slice.id.capture, edge == Edge::Start ? base.begin - own.begin : base.end - own.end);
    if (!timeline.view().visible().touches(base))
        timeline.showTime({base.begin, base.begin});
}

void setPinned(TimelineView& timeline, const std::vector<LaneId>& lanes, bool isPinned)
{
    timeline.changeLanes([&](LaneTree& tree) { tree.setPinned(lanes, isPinned); });
}

void hideLane(TimelineView& timeline, const LaneNode& node)
{
    timeline.changeLanes([&](LaneTree& lanes) { lanes.hide(node); });
}

void moveLane(TimelineView& timeline, const LaneNode& node, Way way)
{
    if (const LaneNode* neighbour = timeline.lanes().neighbourOf(node, way == Way::On))
        timeline.changeLanes([&](LaneTree& lanes) { lanes.moveTo(node, *neighbour); });
}

void toggleMergedStreams(TimelineView& timeline)
{
    const bool areMerged =
        std::ranges::any_of(timeline.lanes().shownBetween(0, INT_MAX), &LaneNode::showsMergedStreams);
    LaneArrangement arrangement = timeline.lanes().arrangement();
    arrangement.mergesStreams = !arrangement.mergesStreams.value_or(areMerged);
    timeline.changeLanes([&](LaneTree& lanes) { lanes.setArrangement(arrangement, lanes.hiddenRanks()); });
}

void resetLaneOrder(TimelineView& timeline)
{
    LaneArrangement arrangement = timeline.lanes().arrangement();
    arrangement.orders.clear();
    timeline.changeLanes([&](LaneTree& lanes) { lanes.setArrangement(arrangement, lanes.hiddenRanks()); });
}

} // namespace faultline::widgets::actions
