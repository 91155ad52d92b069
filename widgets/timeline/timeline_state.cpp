#include "widgets/timeline/timeline_state.h"

#include "core/performance/critical_path/critical_path.h"
#include "widgets/kit/qt_text.h"
#include "widgets/timeline/lane_names.h"

namespace faultline::widgets {
namespace {

/// Of those of `all`, which are sorted, that belong to the capture.
std::vector<std::string> pathsOfTracks(std::span<const TrackId> all, const LaneNames& names, const Capture& capture)
{
    const auto tracks = std::ranges::equal_range(all, capture.id, {}, &TrackId::capture);
    if (tracks.empty())
        return {};
    if (tracks.size() == capture.tracks.size())
        return {CaptureState::everyLane};

    std::vector<std::string> paths;
    for (const TrackId track : tracks)
        paths.push_back(names.pathOf({track}));
    return paths;
}

std::map<std::string, CaptureState> captureStates(const TimelineView& timeline, const LaneNames& names,
                                                  std::map<std::string, CaptureState> states)
{
    std::map<CaptureId, std::vector<std::string>> toggled;
    for (const LaneId lane : timeline.lanes().toggledLanes())
        toggled[lane.firstTrack.capture].push_back(names.pathOf(lane));

    const std::span<const TrackId> rangeTracks =
        timeline.range() ? timeline.range()->tracks : std::span<const TrackId>();
    for (const Capture& capture : timeline.source()->captures()) {
        const CaptureState state{.toggledLanes = toggled[capture.id],
                                 .rangeLanes = pathsOfTracks(rangeTracks, names, capture),
                                 .onlyLanes = pathsOfTracks(timeline.lanes().onlyTracks(), names, capture),
                                 .offset = timeline.clocks().manualOffsets().of(capture.id),
                                 .isHidden = timeline.lanes().hiddenRanks().contains(capture.id)};
        if (state == CaptureState())
            states.erase(names.originOf(capture.id));
        else
            states[names.originOf(capture.id)] = state;
    }
    return states;
}

std::optional<SelectedSlice> selectionState(const TimelineView& timeline, const LaneNames& names,
                                            const std::optional<SelectedSlice>& earlier)
{
    if (timeline.selection()) {
        const Slice& slice = timeline.selection()->slice;
        return SelectedSlice{.lane = names.nameOf({slice.track}), .depth = slice.depth, .time = slice.time};
    }
    const bool isOnItsWay =
        earlier && (timeline.isSelecting() || timeline.awaitsSelection() || !names.findCapture(earlier->lane.origin));
    return isOnItsWay ? earlier : std::nullopt;
}

std::optional<ScrollState> scrollState(const TimelineView& timeline, const LaneNames& names)
{
    const int scroll = timeline.scene().main.scroll;
    const LaneNode* top = timeline.lanes().nodeAt(scroll);
    if (!top || scroll == 0)
        return std::nullopt;
    return ScrollState{.top = names.nameOf(top->id()), .pixelsInside = scroll - top->top};
}

} // namespace

TimelineState stateOf(const TimelineView& timeline, const TimelineState& earlier)
{
    const LaneNames names(*timeline.source());
    TimelineState state{.scroll = scrollState(timeline, names),
                        .headerWidth = timeline.scene().headerWidth,
                        .captures = captureStates(timeline, names, earlier.captures),
                        .laneFilter = timeline.lanes().filter().toStdString(),
                        .arrangement = timeline.lanes().arrangement(),
                        .alignsHosts = timeline.clocks().alignsHosts(),
                        .selection = selectionState(timeline, names, earlier.selection)};
    if (!timeline.view().showsAll())
        state.visible = timeline.view().visible();
    if (timeline.range())
        state.range = timeline.range()->time;

    for (const LaneId lane : timeline.lanes().pinnedLanes())
        state.pinned.push_back(names.nameOf(lane));
    for (const LaneName& lane : earlier.pinned) {
        if (!names.findCapture(lane.origin))
            state.pinned.push_back(lane);
    }
    for (const FlowKind kind : ShownFlows::allKinds()) {
        if (timeline.flows().isShown(kind))
            state.flows.emplace_back(kindName(kind));
    }
    return state;
}

TimelineState wholeStateOf(const TimelineView& timeline, const SearchQuery& search)
{
    TimelineState state = stateOf(timeline, {});
    state.visible = timeline.view().visible(); // All of a case grows with a merge.
    state.height = timeline.viewport()->height();
    state.search = {.text = search.text,
                    .isRegex = search.isRegex,
                    .matchesCase = search.matchesCase,
                    .isWholeWord = search.isWholeWord};
    if (const performance::CriticalPath* path = timeline.path())
        state.criticalPath = HighlightedPath{.origin = LaneNames(*timeline.source()).originOf(*path->jobRank.capture),
                                             .step = path->step};
    return state;
}

void restoreState(TimelineView& timeline, const TimelineState& state)
{
    const SavedView saved = SavedView::read(*timeline.source(), state);
    timeline.clearSelection();
    timeline.setHeaderWidth(state.headerWidth.value_or(timeline.scene().headerWidth));
    timeline.clocks().setAlignsHosts(saved.alignsHosts);
    timeline.clocks().setManualOffsets(saved.manualOffsets);
    timeline.changeLanes([&](LaneTree& lanes) { saved.applyTo(lanes); });
    timeline.setRange(saved.range);
    for (const FlowKind kind : ShownFlows::allKinds())
        timeline.flows().setShown(kind, saved.flows.contains(kind));

    if (saved.visible) {
        Viewport view = timeline.view();
        view.allow(*saved.visible);
        view.show(*saved.visible);
        timeline.setView(view);
    }
    timeline.restoreScroll(saved.scrollIn(timeline.lanes()));
    if (state.selection)
        timeline.selectAgain(saved.selection);
}

} // namespace faultline::widgets
