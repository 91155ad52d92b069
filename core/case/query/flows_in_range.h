#pragma once

#include "core/case/query/flow_chain.h"
#include "core/case/query/range_statistics.h"

#include <set>

namespace faultline::inline cases {

/// The flows of these kinds with an end that starts in the range, on one of its lanes.
/// It is cut, and then empty, if there are more than `limit` or too many slices to look through.
FlowChain flowsInRange(const Case& source, const LaneRange& range, const std::set<FlowKind>& kinds, std::size_t limit,
                       const ClockOffsets& offsets, const Progress& progress);

} // namespace faultline::inline cases
