#include "core/document/answering.h"
#include "core/performance/snapshots/failed_allocation.h"
#include "core/performance/snapshots/snapshot_plots.h"
#include "core/performance/snapshots/snapshot_records.h"
#include "core/performance/snapshots/snapshot_tables.h"
#include "core/performance/snapshots/snapshot_verdict.h"

namespace faultline::performance {

namespace {

/// Those that ran out come first, then PyTorch's pools, then the fullest.
std::vector<document::Subject> allocatorSubjects(const OpenCase& openCase, Progress& progress)
{
    std::multimap<std::tuple<bool, bool, std::int64_t>, document::Subject, std::greater<>> ordered;
    for (const AllocatorHistory& history : allocatorsOf(openCase, progress)) {
        const std::optional<FailedAllocation> failed = failedAllocationOf(openCase, history, progress);
        const std::int64_t bytes = history.allocatedAt(history.peak.value_or(history.lastEvent()));
        ordered.emplace(std::tuple(failed && !failed->isSurvived, history.pool.empty() || history.pool == "PTA", bytes),
                        document::Subject{.id = history.id, .title = history.title()});
    }

    std::vector<document::Subject> subjects;
    for (const auto& [order, subject] : ordered)
        subjects.push_back(subject);
    return subjects;
}

const AllocatorHistory& chosenAllocator(const OpenCase& openCase, const document::ViewRequest& request,
                                        Progress& progress)
{
    return document::subjectAmong(allocatorsOf(openCase, progress), request);
}

std::vector<document::Figure> allocatorFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                               Progress& progress)
{
    const AllocatorHistory& history = chosenAllocator(openCase, request, progress);
    if (!history.peak)
        return {document::figureOf(plotOfSegments(history, history.lastEvent()))};
    return {document::figureOf(plotOfAllocator(history))};
}

/// With a mark at the chosen event. A click chooses another, and stays in the view.
std::vector<document::Figure> markedAllocatorFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                                     Progress& progress)
{
    const AllocatorHistory& history = chosenAllocator(openCase, request, progress);
    if (!history.peak)
        return {};
    const EventIndex event = ChosenEvents::of(history, request).event;
    document::StepPlot plot = plotOfAllocator(history);
    plot.marks.push_back(
        {.step = static_cast<double>(event), .label = msg("At event %1.").with(event), .tone = document::Tone::Slower});
    plot.link.clear();
    return {document::figureOf(std::move(plot))};
}

std::vector<document::Figure> segmentFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                             Progress& progress)
{
    const AllocatorHistory& history = chosenAllocator(openCase, request, progress);
    return {document::figureOf(plotOfSegments(history, ChosenEvents::of(history, request).event))};
}

std::vector<document::Figure> lifetimeFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                              Progress& progress)
{
    const AllocatorHistory& history = chosenAllocator(openCase, request, progress);
    if (!history.peak)
        return {};
    const ChosenEvents chosen = ChosenEvents::of(history, request);
    return {document::figureOf(plotOfLifetimes(history, blocksDuring(history, chosen), chosen.first, chosen.last))};
}

std::vector<document::View> snapshotViews()
{
    const document::RowLimit some{.asText = 20, .onPage = 5000};
    const document::RowLimit ofMany{.asText = 20, .onPage = 5000, .isAppliedByView = true};
    const std::vector<std::string> ofLines = {"id", "line", "bytes", "share", "blocks", "largest_bytes"};
    return {
        {.id = "device",
         .title = msg("Devices"),
         .compute = allocatorTable,
         .briefColumns = {"id", "device", "pid", "pool", "events", "reserved_bytes", "allocated_bytes",
                          "peak_allocated_bytes", "largest_free_bytes"},
         .rowLink = document::RowLink{.title = msg("Show the details"), .view = "summary", .keys = {"id"}},
         .listsAllSubjects = true},
        {.id = "stack",
         .title = msg("Call stacks"),
         .compute = memoryStackTable,
         .briefColumns = ofLines,
         .limit = some,
         .figures = markedAllocatorFigures,
         .parameterKeys = {"event"}},
        {.id = "module",
         .title = msg("Modules"),
         .compute = memoryModuleTable,
         .briefColumns = {"id", "module", "bytes", "share", "blocks"},
         .limit = some,
         .figures = markedAllocatorFigures,
         .parameterKeys = {"event"}},
        {.id = "growth",
         .title = msg("Growth"),
         .compute = memoryGrowthTable,
         .briefColumns = {"id", "line", "bytes_per_step", "bytes", "steps"},
         .limit = some,
         .figures = allocatorFigures},
        {.id = "unfreed",
         .title = msg("Not freed"),
         .compute = unfreedMemoryTable,
         .briefColumns = ofLines,
         .limit = some,
         .figures = allocatorFigures,
         .parameterKeys = {"from", "to"}},
        {.id = "segment",
         .title = msg("Segments"),
         .compute = memorySegmentTable,
         .limit = some,
         .figures = segmentFigures,
         .parameterKeys = {"event"}},
        {.id = "block",
         .title = msg("Memory blocks"),
         .compute = memoryBlockTable,
         .briefColumns = {"id", "address", "bytes", "allocated_at", "freed_at", "line"},
         .limit = ofMany,
         .figures = lifetimeFigures,
         .parameterKeys = {"from", "to"}},
        {.id = "event",
         .title = msg("Events"),
         .compute = memoryEventTable,
         .limit = ofMany,
         .parameterKeys = {"from", "to"},
         .rowLink = document::RowLink{.title = msg("Show the segments"), .view = "segment", .keys = {"event"}}},
    };
}

document::Parameter eventParameter(std::string key, Message title, std::string help)
{
    return {.key = std::move(key),
            .title = std::move(title),
            .type = document::Parameter::Type::Integer,
            .help = std::move(help),
            .valueName = "N"};
}

} // namespace

document::Analysis snapshotAnalysis()
{
    const auto answer = [](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        return judgeAllocator(openCase, chosenAllocator(openCase, request, progress), progress);
    };
    return document::withAnswers(
        {.id = "snapshot",
         .title = msg("Snapshot"),
         .summary = "Why memory ran out, from a snapshot of PyTorch's allocator or a dump of memscope",
         .applies = [](const Case& source) { return !source.datasets(allocatorSchema().kind).empty(); },
         .parameters = {eventParameter("event", msg("Event"),
                                       "For stack, module and segment. Default: the failed request, or else the peak"),
                        eventParameter("from", msg("From event"), "The first event for unfreed, block and event"),
                        eventParameter("to", msg("To event"), "The last of them")},
         .views = snapshotViews(),
         .sectionTitle = msg("Memory snapshot"),
         .subjects = allocatorSubjects,
         .answer = answer,
         .answerFigures = allocatorFigures,
         .whatToOpen = msg("Add a memory snapshot. With OOM_SNAPSHOT_ENABLE=1, torch_npu writes one when a job runs "
                           "out of memory.")});
}

} // namespace faultline::performance
