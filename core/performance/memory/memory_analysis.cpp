#include "core/case/file/vendor_results.h"
#include "core/document/analysis.h"
#include "core/performance/memory/memory.h"
#include "core/performance/memory/memory_counters.h"

namespace faultline::performance {

namespace {

Table memoryByPeak(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return memoryPeakTable(openCase.source(), request.scope, progress);
}

Table memoryAliveAtPeak(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return aliveAtPeakTable(openCase.source(), request.scope, progress);
}

Table memoryByStep(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return memoryGrowthTable(openCase.source(), request.scope, progress);
}

Table memoryByAllocation(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return allocationTable(openCase.source(), request.scope, request.top, progress);
}

Table memoryByModule(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return memoryByModuleTable(openCase.source(), request.scope, progress);
}

Table memoryByRank(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    constexpr std::int64_t largestCapacity = 1 << 20;
    const MaybeNumber gibibytes = request.integer("capacity");
    if (gibibytes && (*gibibytes < 1 || *gibibytes > largestCapacity))
        throw Error(msg("The capacity must be a positive number of GiB."));
    return memoryByRankTable(openCase.source(), request.scope, gibibytes ? MaybeNumber(*gibibytes << 30) : std::nullopt,
                             progress);
}

/// Null if no capture has a counter of memory.
const Capture* fullestCapture(const Case& source)
{
    const Capture* fullest = nullptr;
    double highest = 0;
    for (const Capture& capture : source.captures()) {
        for (std::size_t index = 0; index < capture.tracks.size(); ++index) {
            const Track& track = capture.tracks[index];
            const double peak = capture.index.tracks[index].highest;
            if (track.type == TrackType::Counter && track.unit == "B" && peak > highest) {
                highest = peak;
                fullest = &capture;
            }
        }
    }
    return fullest;
}

void addMemoryPart(document::Document& document, const Message& title, Table table,
                   const std::vector<std::string_view>& keys)
{
    constexpr std::size_t maxRows = 10;
    if (table.rows.empty())
        return;
    table.keepFirst(maxRows);
    document.add(document::Heading{.text = title, .level = 3});
    document.addTable(gridOf(table, keys));
}

/// Only of the rank that needs most, since that is the one that runs out first.
void composeMemorySection(document::Document& document, const OpenCase& openCase,
                          const document::SectionRequest& /*request*/, Progress& progress)
{
    const Case& source = openCase.source();
    const Capture* capture = fullestCapture(source);
    if (!capture)
        return;
    if (source.captures().size() > 1)
        document.add(
            document::Paragraph{msg("%1 has the highest peak, and these are its figures.").with(capture->title())});
    const Scope scope{.capture = capture->id};
    addMemoryPart(document, msg("Peaks by component"), memoryPeakTable(source, scope, progress),
                  {"device", "counter", "component", "peak_bytes"});
    addMemoryPart(document, msg("Alive at the peak"), aliveAtPeakTable(source, scope, progress),
                  {"device", "name", "bytes", "share", "count", "largest_bytes"});
    addMemoryPart(document, msg("Growth per step"), memoryGrowthTable(source, scope, progress),
                  {"device", "step", "start_bytes", "end_bytes", "growth_bytes", "peak_bytes"});
}

bool hasMemoryRecords(const Case& source)
{
    const auto hasOwn = [](const Capture& capture) {
        return capture.index.allocationBlocks > 0 ||
               !memoryCounters(capture, [](const Track&) { return true; }).empty();
    };
    return std::ranges::any_of(source.captures(), hasOwn) ||
           std::ranges::count(resultKindsIn(source), ResultKind::StaticMemory) > 0;
}

} // namespace

document::Analysis memoryAnalysis()
{
    const std::vector<std::string> brief = {"device",        "counter",      "component",       "name",
                                            "step",          "bytes",        "share",           "count",
                                            "largest_bytes", "dur",          "total_allocated", "start_bytes",
                                            "end_bytes",     "growth_bytes", "peak_bytes",      "source_line"};
    return {
        .id = "memory",
        .title = msg("Memory"),
        .summary = "Peaks, growth and allocations of device memory",
        .applies = hasMemoryRecords,
        .parameters = {{.key = "capacity",
                        .title = msg("Capacity in GiB"),
                        .type = document::Parameter::Type::Integer,
                        .help = "The memory of one chip",
                        .valueName = "GIB",
                        .view = "rank"}},
        .views =
            {
                {.id = "peak", .title = msg("Peaks by component"), .compute = memoryByPeak, .briefColumns = brief},
                {.id = "alive",
                 .title = msg("Alive at the peak"),
                 .compute = memoryAliveAtPeak,
                 .briefColumns = brief,
                 .charts = {{.title = msg("Alive at the peak"), .nameKeys = {"name"}, .valueKey = "bytes"}}},
                {.id = "step", .title = msg("Growth per step"), .compute = memoryByStep, .briefColumns = brief},
                {.id = "allocation",
                 .title = msg("Allocations"),
                 .compute = memoryByAllocation,
                 .briefColumns = brief,
                 .limit = document::RowLimit{.asText = 15, .asData = 1000, .onPage = 20'000, .isAppliedByView = true}},
                {.id = "module",
                 .title = msg("Modules"),
                 .compute = memoryByModule,
                 .limit = document::RowLimit{.asText = 20}},
                {.id = "rank", .title = msg("Ranks"), .compute = memoryByRank},
            },
        .viewHelp = "Each component's peak (default), what was alive at the peak, growth per step, the largest blocks, "
                    "the peak by module, or that of each rank",
        .topHelp = "With --by allocation: blocks for each capture; 0 for all. Default: 15 as text, else 1000",
        .composeSection = composeMemorySection,
    };
}

} // namespace faultline::performance
