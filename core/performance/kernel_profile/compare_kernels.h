#pragma once

#include "core/base/comparison.h"
#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::performance {

constexpr double usualKernelTolerance = 0.05;

/// Pairs the kernels of two builds by name, or takes the only one of each. Of several launches, the one of median
/// duration counts. A kernel fails if it is slower by more than `tolerance`, or missing. Throws if there is nothing to
/// compare.
FileComparison compareKernelProfiles(const std::vector<KernelProfile>& base, const std::vector<KernelProfile>& changed,
                                     double tolerance);

} // namespace faultline::performance
