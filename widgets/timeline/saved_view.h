#pragma once

#include "core/case/file/slice_reader.h"
#include "core/case/model/view_state.h"
#include "core/case/query/job_rank.h"
#include "core/case/query/range_statistics.h"
#include "core/case/query/slice_search.h"
#include "widgets/timeline/lane_tree.h"

#include <set>

namespace faultline::widgets {

using SliceFinder = std::function<std::optional<Slice>(SliceReader&)>;

/// A `TimelineState` in the ids of an opened case. It lacks whatever the case does not
/// have. The window restores it, and a report draws it.
struct SavedView {
    std::optional<TimeRange> visible; ///< Not set for all.
    std::vector<LaneId> toggled;
    std::vector<LaneId> pinned;
    QString filter;
    std::vector<TrackId> onlyTracks;
    LaneArrangement arrangement;
    std::set<CaptureId> hiddenRanks;
    std::optional<LaneId> top;
    int scrollInsideTop = 0;

    bool alignsHosts = true;
    ClockOffsets manualOffsets;
    std::set<FlowKind> flows;
    std::optional<LaneRange> range;
    SliceFinder selection; ///< Null if nothing is selected.

    // Only a note keeps these.
    SearchQuery search;
    std::optional<Scope> path; ///< Of the critical path that is shown.
    int height = 0;

    static SavedView read(const Case& source, const TimelineState& state);

    void applyTo(LaneTree& lanes) const;

    /// After `applyTo`.
    int scrollIn(const LaneTree& lanes) const;
};

} // namespace faultline::widgets
