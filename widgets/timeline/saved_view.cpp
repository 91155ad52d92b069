#include "widgets/timeline/saved_view.h"

#include "widgets/kit/qt_text.h"
#include "widgets/timeline/lane_names.h"
#include "widgets/timeline/shown_flows.h"

namespace faultline::widgets {

namespace {

std::vector<TrackId> tracksOfPaths(const Capture& capture, const LaneNames& names,
                                   const std::vector<std::string>& paths)
{
    std::vector<TrackId> tracks;
    if (std::ranges::count(paths, CaptureState::everyLane) > 0) {
        for (std::uint32_t track = 0; track < capture.tracks.size(); ++track)
            tracks.push_back({capture.id, track});
        return tracks;
    }
    for (const LaneId lane : names.findAll(capture.id, paths))
        tracks.push_back(lane.firstTrack);
    return tracks;
}

void readCaptureStates(SavedView& view, const Case& source, const LaneNames& names, const TimelineState& state)
{
    std::vector<TrackId> rangeTracks;
    for (const auto& [origin, own] : state.captures) {
        const std::optional<CaptureId> capture = names.findCapture(origin);
        if (!capture)
            continue;

        std::ranges::copy(names.findAll(*capture, own.toggledLanes), std::back_inserter(view.toggled));
        view.manualOffsets.add(*capture, own.offset);
        std::ranges::copy(tracksOfPaths(source.capture(*capture), names, own.rangeLanes),
                          std::back_inserter(rangeTracks));
        std::ranges::copy(tracksOfPaths(source.capture(*capture), names, own.onlyLanes),
                          std::back_inserter(view.onlyTracks));
        if (own.isHidden)
            view.hiddenRanks.insert(*capture);
    }

    std::ranges::sort(view.onlyTracks);
    if (state.range) {
        std::ranges::sort(rangeTracks);
        view.range = LaneRange{*state.range, std::move(rangeTracks)};
    }
}

SliceFinder finderOfSelection(const LaneNames& names, const SelectedSlice& selected)
{
    const std::optional<LaneId> lane = names.find(selected.lane);
    if (!lane || lane->type != LaneType::Lane)
        return {};

    // A preview may have put it on another row, since it lacked a slice around it.
    return [track = lane->firstTrack, selected](SliceReader& reader) {
        std::optional<Slice> found;
        forEachSlice(reader.source(), track, {selected.time.begin, selected.time.begin}, [&](const Slice& slice) {
            if (slice.time == selected.time && (!found || slice.depth == selected.depth))
                found = slice;
        });
        return found;
    };
}

} // namespace

SavedView SavedView::read(const Case& source, const TimelineState& state)
{
    const LaneNames names(source);
    SavedView view{.visible = state.visible,
                   .filter = toQString(state.laneFilter),
                   .arrangement = state.arrangement,
                   .alignsHosts = state.alignsHosts,
                   .search = {.text = state.search.text,
                              .isRegex = state.search.isRegex,
                              .matchesCase = state.search.matchesCase,
                              .isWholeWord = state.search.isWholeWord},
                   .height = state.height};
    readCaptureStates(view, source, names, state);

    if (state.scroll) {
        view.top = names.find(state.scroll->top);
        view.scrollInsideTop = state.scroll->pixelsInside;
    }
    if (state.selection)
        view.selection = finderOfSelection(names, *state.selection);
    for (const LaneName& name : state.pinned) {
        if (const std::optional<LaneId> lane = names.find(name))
            view.pinned.push_back(*lane);
    }
    for (const FlowKind kind : ShownFlows::allKinds()) {
        if (std::ranges::count(state.flows, kindName(kind)) > 0)
            view.flows.insert(kind);
    }
    if (state.criticalPath) {
        if (const std::optional<CaptureId> capture = names.findCapture(state.criticalPath->origin))
            view.path = Scope{.capture = capture, .step = state.criticalPath->step};
    }
    return view;
}

void SavedView::applyTo(LaneTree& lanes) const
{
    lanes.setFilter({});
    lanes.setArrangement(arrangement, hiddenRanks);
    lanes.setToggledLanes(toggled);
    lanes.setPinned(lanes.pinnedLanes(), false);
    lanes.setPinned(pinned, true);
    if (onlyTracks.empty())
        lanes.setFilter(filter);
    else
        lanes.showOnly(onlyTracks);
}

int SavedView::scrollIn(const LaneTree& lanes) const
{
    const auto shown = lanes.shownBetween(0, INT_MAX);
    const auto node = std::ranges::find(shown, top, &LaneNode::id);
    return node == shown.end() ? 0 : (*node)->top + std::clamp(scrollInsideTop, 0, (*node)->height);
}

} // namespace faultline::widgets
