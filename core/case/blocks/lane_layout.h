#pragma once

#include "core/base/time.h"

#include <cstdint>
#include <span>
#include <vector>

namespace faultline::inline cases {

/// The most slices that may be open at once on one lane.
constexpr std::size_t deepestLane = 4096;

/// Slices arranged into rows. All numbers are positions in the input.
struct LaneLayout {
    std::vector<std::vector<std::uint32_t>> rows; ///< Each sorted by time and free of overlap.
    std::vector<std::uint32_t> parents;           ///< The innermost slice around each, or UINT32_MAX.
};

/// Puts each slice on the first free row below its parent, so overlap without nesting opens a new row.
/// Throws past `deepestLane`.
LaneLayout layOutLane(std::span<const TimeRange> slices);

} // namespace faultline::inline cases
