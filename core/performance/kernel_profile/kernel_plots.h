#pragma once

#include "core/document/figure.h"
#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::performance {

document::BoxPlot plotOfCores(const KernelProfile& profile);
document::BoxPlot plotOfPipes(const KernelProfile& profile);

/// The memories and units of a core, with the bandwidth of each path between them.
document::BoxPlot plotOfMemoryPaths(const KernelProfile& profile);

/// The roofs of one of the profiler's charts. Without a name, of the one in which the kernel comes nearest to a roof.
document::StepPlot plotOfRoofline(const KernelProfile& profile, const std::string& chart);

} // namespace faultline::performance
