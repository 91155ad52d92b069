#pragma once

#include "core/case/building/lane_layout.h"
#include "importers/profile/trace/trace_stretches.h"

namespace faultline::importers {

/// The place of the slice that a point means as one end of its flow: the innermost fitting slice that starts at the
/// point, else the innermost around it.
std::optional<std::uint32_t> bindPoint(const std::vector<NestedSlice>& slices, const KindedPoint& point, bool isOrigin);

/// The first that `fits`, from this slice outwards.
template<typename Fits>
std::optional<std::uint32_t> innermostFrom(const std::vector<NestedSlice>& slices, std::uint32_t index,
                                           const Fits& fits)
{
    for (std::size_t steps = 0; index != NestedSlice::none && steps < deepestLane; ++steps) {
        if (fits(slices[index]))
            return index;
        index = slices[index].parent;
    }
    return std::nullopt;
}

} // namespace faultline::importers
