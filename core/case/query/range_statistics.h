#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"
#include "core/case/query/call_tree.h"
#include "core/case/query/clock_offsets.h"

namespace faultline::inline cases {

/// A stretch of the common clock on some lanes.
struct LaneRange {
    TimeRange time;
    std::vector<TrackId> tracks; ///< Sorted.

    bool operator==(const LaneRange&) const = default;
};

/// The slices of one name in one layer.
struct NameSums {
    std::string layer;
    std::string name;
    SliceKind kind = SliceKind::Other;
    SliceSums sums;
};

/// The slices with one path of names. A frame of depth 0 is a layer.
struct FlameFrame {
    std::string name;
    int depth = 0;
    double left = 0; ///< As a share of the whole graph, like `width`.
    double width = 0;
    SliceKind kind = SliceKind::Other;
    std::uint8_t tint = 0;
    SliceSums sums;
};

/// Every duration in it is clipped to the range. The intervals of Overlap Analysis restate the work on other lanes, so
/// they are among the names, but neither in the totals nor in the flame graph.
struct RangeStatistics {
    std::vector<NameSums> names; ///< The largest total first; the first only, if `nameCount` is larger.
    std::size_t nameCount = 0;
    SliceSums totals;
    std::vector<FlameFrame> flame; ///< Without the frames that are too narrow to be seen at any zoom.
    bool hasOverlapIntervals = false;

    /// The totals, and then a row for each name, which points at its longest slice.
    Table table() const;
};

/// Its memory depends on the number of distinct names, not on that of the slices.
RangeStatistics statisticsOfRange(const Case& source, const LaneRange& range, const ClockOffsets& offsets,
                                  Progress& progress);

/// The `limit` slices of that name and layer that spend the most time in the range, the longest first.
Table instancesInRange(const Case& source, const LaneRange& range, const NameSums& name, std::size_t limit,
                       const ClockOffsets& offsets, const Progress& progress);

} // namespace faultline::inline cases
