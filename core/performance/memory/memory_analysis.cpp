#include "core/document/analysis.h"
#include "core/performance/memory/memory.h"

namespace faultline {

namespace {

Table memoryByPeak(const OpenCase& openCase, const ViewRequest& request, Progress& progress)
{
    return memoryPeakTable(openCase.source(), request.scope, progress);
}

Table memoryAliveAtPeak(const OpenCase& openCase, const ViewRequest& request, Progress& progress)
{
    return aliveAtPeakTable(openCase.source(), request.scope, progress);
}

Table memoryByStep(const OpenCase& openCase, const ViewRequest& request, Progress& progress)
{
    return memoryGrowthTable(openCase.source(), request.scope, progress);
}

Table memoryByAllocation(const OpenCase& openCase, const ViewRequest& request, Progress& progress)
{
    return allocationTable(openCase.source(), request.scope, request.top, progress);
}

} // namespace

Analysis memoryAnalysis()
{
    const std::vector<std::string> brief = {
        "device",        "counter", "component",       "name",        "step",      "bytes",        "share",     "count",
        "largest_bytes", "dur",     "total_allocated", "start_bytes", "end_bytes", "growth_bytes", "peak_bytes"};
    return {
        .id = "memory",
        .title = msg("Memory"),
        .summary = "Show what takes the device's memory",
        .applies = hasSpeedData,
        .views =
            {
                {.id = "peak", .title = msg("Peaks by component"), .compute = memoryByPeak, .briefColumns = brief},
                {.id = "alive",
                 .title = msg("Alive at the peak"),
                 .compute = memoryAliveAtPeak,
                 .briefColumns = brief,
                 .charts = {{.title = msg("What was alive at the peak"), .nameKeys = {"name"}, .valueKey = "bytes"}}},
                {.id = "step", .title = msg("Growth per step"), .compute = memoryByStep, .briefColumns = brief},
                {.id = "allocation",
                 .title = msg("Allocations"),
                 .compute = memoryByAllocation,
                 .briefColumns = brief,
                 .limit = RowLimit{.asText = 15, .asData = 1000, .onPage = 20'000, .isAppliedByView = true}},
            },
        .viewHelp =
            "Each component's peak (default), what was alive at the peak, growth per step, or the largest blocks",
        .topHelp = "With --by allocation: blocks for each capture; 0 for all. Default: 15 as text, else 1000",
    };
}

} // namespace faultline
