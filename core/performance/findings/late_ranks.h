#pragma once

#include "core/performance/findings/thresholds.h"

#include <span>

namespace faultline::performance {

/// How many of the ranks of one collective arrived late, from its durations in ascending order.
/// The ranks leave together, so the late ones are those with the shortest.
std::size_t countLateRanks(std::span<const Nanos> durations, const Thresholds& limits);

} // namespace faultline::performance
