#include "app/demo/demo_figures.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace faultline::app {

const DemoCoreTraits& traitsOf(DemoCore core)
{
    static constexpr DemoCoreTraits cube{.taskType = "KERNEL_AICORE",
                                         .coreType = "AI_CORE",
                                         .blocks = 24,
                                         .pipeRatios = {{{"aic_mac", 0.87}, {"aic_mte2", 0.71}, {"aic_scalar", 0.12}}}};
    static constexpr DemoCoreTraits vector{
        .taskType = "KERNEL_AIVEC",
        .coreType = "AI_VECTOR_CORE",
        .blocks = 48,
        .pipeRatios = {{{"aiv_vec", 0.38}, {"aiv_mte2", 0.83}, {"aiv_scalar", 0.09}}}};
    static constexpr DemoCoreTraits mixed{.taskType = "MIX_AIC",
                                          .coreType = "MIX_AIC",
                                          .blocks = 24,
                                          .mixBlocks = 48,
                                          .pipeRatios = {{{"aic_mac", 0.52}, {"aic_mte2", 0.44}, {"aiv_vec", 0.78}}}};
    switch (core) {
    case DemoCore::Cube:
        return cube;
    case DemoCore::Vector:
        return vector;
    case DemoCore::Mixed:
        break;
    }
    return mixed;
}

double demoPipeRatio(double usual, Nanos duration)
{
    return std::round(usual * 1000 + static_cast<double>(duration % 41) - 20) / 1000;
}

std::string perTensor(std::string_view item, std::string_view shapes)
{
    const std::vector<std::string_view> items(static_cast<std::size_t>(std::ranges::count(shapes, ';')) + 1, item);
    return fmt::to_string(fmt::join(items, ";"));
}

std::string demoKernelName(const DemoOperator& op)
{
    return fmt::format("{0}_{1}AiCore_{1}", op.api, op.kernelType);
}

std::array<std::string_view, 3> demoCallStack(const DemoOperator& op)
{
    return {op.frame, "train.py(112): main", "train.py(130): <module>"};
}

std::vector<std::pair<Nanos, std::int64_t>> demoHbmReadings(const DemoTask& task, const DemoOperator& op)
{
    if (op.micros <= 1000)
        return {};

    const std::int64_t bandwidth =
        ((op.core == DemoCore::Vector ? 1100 : 420) + task.time.length() % 50) * 1'000'000'000;
    return {{task.time.begin, bandwidth}, {task.time.end, bandwidth / 4}};
}

std::string demoCollectiveName(const DemoCollective& collective)
{
    return fmt::format("hcom_allReduce__612_{}_1", collective.index);
}

std::vector<std::pair<std::string_view, TimeRange>> demoCollectiveSteps(const DemoCollective& collective, bool isRemote)
{
    const TimeRange whole = collective.whole.time;
    const Nanos half = std::midpoint(collective.transferStart, whole.end);
    std::vector<std::pair<std::string_view, TimeRange>> steps = {
        {"Notify_Wait", {whole.begin, collective.transferStart}}};
    if (!isRemote) {
        steps.insert(steps.end(), {{"Reduce_Inline", {collective.transferStart, half}}, {"Memcpy", {half, whole.end}}});
        return steps;
    }

    // Four notifications end an RDMA transfer.
    constexpr Nanos notification = 2000;
    const Nanos sent = whole.end - 4 * notification;
    steps.insert(steps.end(), {{"RDMASend", {collective.transferStart, half}}, {"RDMASend", {half, sent}}});
    for (Nanos start = sent; start < whole.end; start += notification)
        steps.push_back({"Notify_Wait", {start, start + notification}});
    return steps;
}

std::int64_t demoReservedBytes(std::int64_t reserved, std::int64_t allocated)
{
    constexpr std::int64_t segment = std::int64_t{1} << 30;
    return std::max(reserved, (allocated / segment + 1) * segment);
}

} // namespace faultline::app
