#pragma once

#include <optional>
#include <span>

namespace faultline::performance {

/// Whether the steps of a new run could be further steps of the base. The values are one figure for each step.
/// Only the base tells the noise, so a run cannot excuse itself by being erratic. It needs three steps for that.
std::optional<bool> isWithinNoise(std::span<const double> base, std::span<const double> changed);

} // namespace faultline::performance
