#pragma once

#include "app/demo/demo_recorder.h"

#include <array>
#include <vector>

namespace faultline::app {

// Names and made-up figures that are the same in every export of the demo.

constexpr int demoFrequency = 1800;
constexpr std::array<std::string_view, 6> demoPipes = {"aic_mac", "aic_mte2", "aic_scalar",
                                                       "aiv_vec", "aiv_mte2", "aiv_scalar"};

struct DemoCoreTraits {
    std::string_view taskType;
    std::string_view coreType;
    int blocks = 0;
    int mixBlocks = 0;
    std::array<std::pair<std::string_view, double>, 3> pipeRatios;
};

const DemoCoreTraits& traitsOf(DemoCore core);
double demoPipeRatio(double usual, Nanos duration);

/// `item` once for each tensor of `shapes`.
std::string perTensor(std::string_view item, std::string_view shapes);

std::string demoKernelName(const DemoOperator& op);
std::array<std::string_view, 3> demoCallStack(const DemoOperator& op);

/// Bytes a second, by time. Only long kernels have any.
std::vector<std::pair<Nanos, std::int64_t>> demoHbmReadings(const DemoTask& task, const DemoOperator& op);

std::string demoCollectiveName(const DemoCollective& collective);
std::vector<std::pair<std::string_view, TimeRange>> demoCollectiveSteps(const DemoCollective& collective,
                                                                        bool isRemote);

/// The allocator grows by whole segments, and never shrinks.
std::int64_t demoReservedBytes(std::int64_t reserved, std::int64_t allocated);

} // namespace faultline::app
