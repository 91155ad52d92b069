#pragma once

#include "core/base/path.h"

#include <array>
#include <string_view>

namespace faultline::app {

/// The ids of the findings that a sketch can have, then a job with none, an inference server, and the logs of a
/// training that diverged.
inline constexpr std::array<std::string_view, 14> demoPlants = {
    "stage_imbalance", "pipeline_bubble", "expert_imbalance", "exposed_communication",
    "fusible",         "slow_kernel",     "host_bound",       "environment",
    "ai_cpu",          "conversions",     "uneven_computing", "none",
    "serving",         "diverged"};

/// Writes a small job of four ranks as lists of kernels, with one cause planted in it. Returns its number of kernels.
std::int64_t writeDemoSketch(const Path& folder, std::string_view plant);

} // namespace faultline::app
