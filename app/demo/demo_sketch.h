#pragma once

#include "core/base/path.h"

#include <array>
#include <string_view>

namespace faultline::app {

/// The ids of the findings that a sketch can have, then a job with none, an inference server, the logs of a
/// training that diverged, a memory snapshot, two builds of a kernel, and a serving trace.
inline constexpr std::array<std::string_view, 17> demoPlants = {
    "stage_imbalance", "pipeline_bubble", "expert_imbalance", "exposed_communication",
    "fusible",         "slow_kernel",     "host_bound",       "environment",
    "ai_cpu",          "conversions",     "uneven_computing", "none",
    "serving",         "diverged",        "out_of_memory",    "kernel",
    "requests"};

/// Writes a small job of four ranks as lists of kernels, with one cause planted in it. Returns its number of kernels.
std::int64_t writeDemoSketch(const Path& folder, std::string_view plant);

} // namespace faultline::app
