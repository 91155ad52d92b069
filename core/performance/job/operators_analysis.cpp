#include "core/document/analysis.h"
#include "core/performance/code/code_views.h"
#include "core/performance/efficiency/chip_peak.h"
#include "core/performance/job/job_summary.h"
#include "core/performance/operators/operator_views.h"

#include <map>

namespace faultline::performance {

namespace {

/// The rows of a capture stand together, the costliest first.
void keepFirstOfEachCapture(Table& table, std::size_t count)
{
    if (count == 0)
        return;
    std::map<JobRank, std::size_t> seen;
    std::vector<TableRow> kept;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        JobRank owner{.rank = table.integerAt(row, "rank")};
        if (const MaybeNumber capture = table.integerAt(row, "capture"))
            owner.capture = static_cast<CaptureId>(*capture);
        if (++seen[owner] <= count)
            kept.push_back(std::move(table.rows[row]));
    }
    if (kept.size() < table.rows.size())
        table.notes.push_back(msg("Of each capture, the first %1 rows are listed; --top 0 lists all.").with(count));
    table.rows = std::move(kept);
}

document::View groupedOperators(std::string id, Message title, OperatorView grouping,
                                std::vector<std::string> briefColumns)
{
    const auto compute = [grouping](const OpenCase& openCase, const document::ViewRequest& request,
                                    Progress& progress) {
        Table table = operatorTable(openCase, grouping, request.scope, SIZE_MAX, progress, chosenPeakOf(request)).table;
        keepFirstOfEachCapture(table, request.top);
        return table;
    };
    const document::ViewChart chart{.title = title,
                                    .nameKeys = {"class", "name", "type"},
                                    .valueKey = grouping == OperatorView::Host ? "host_self_ns" : "total_ns"};
    return {.id = std::move(id),
            .title = std::move(title),
            .compute = compute,
            .briefColumns = std::move(briefColumns),
            .charts = {chart},
            .limit = document::RowLimit{.asText = 15, .isAppliedByView = true}};
}

Table singleKernels(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return kernelTable(openCase, request.scope, {}, request.top == 0 ? SIZE_MAX : request.top, progress);
}

void composeOperatorsSection(document::Document& document, const OpenCase& openCase,
                             const document::SectionRequest& /*request*/, Progress& progress)
{
    constexpr std::size_t maxOperators = 15;
    const JobSummary& summary = jobSummaryOf(openCase, progress);
    Table table = summary.kernels;
    if (table.rows.empty())
        return;
    table.keepFirst(maxOperators);
    Message caption = msg("The kernels that take most time, summed over all steps.");
    if (summary.jobRank != JobRank())
        caption = msg("The kernels that take most time on %1, summed over all steps.")
                      .with(summary.jobRank.title(openCase.source()));
    document.add(document::Figure{
        .subject = document::BarChart{.table = table, .nameKeys = {"type", "name"}, .valueKey = "total_ns"},
        .caption = caption});
    document.addTable(
        gridOf(table, {"type", "name", "core", "count", "total_ns", "share", "mean_ns", "max_ns", "bound"}));
}

} // namespace

document::Analysis operatorsAnalysis()
{
    const std::vector<std::string> ofGroups = {"class",  "name",     "type",  "input_shapes", "core",
                                               "count",  "total_ns", "share", "p50_ns",       "p99_ns",
                                               "max_ns", "bound",    "tflops"};
    const document::View kernels{
        .id = "kernel",
        .title = msg("Single kernels"),
        .compute = singleKernels,
        .briefColumns = {"name", "type", "input_shapes", "core", "dur", "wait_ns", "bound", "slice_id"},
        .charts = {{.title = msg("Single kernels"), .nameKeys = {"name"}, .valueKey = "dur"}},
        .limit = document::RowLimit{.asText = 15, .asData = 1000, .onPage = 10'000, .isAppliedByView = true}};
    return {
        .id = "ops",
        .title = msg("Operators"),
        .summary = "Statistics of kernels and framework operators, per rank",
        .applies = document::hasSpeedData,
        .parameters = {peakParameter()},
        .views =
            {
                groupedOperators("type", msg("Kernels by type"), OperatorView::Type, ofGroups),
                groupedOperators("shape", msg("Kernels by name and shape"), OperatorView::Shape, ofGroups),
                groupedOperators("class", msg("Kernels by class"), OperatorView::Class, ofGroups),
                kernels,
                groupedOperators("host", msg("Framework operators"), OperatorView::Host, {}),
                groupedOperators("dispatch", msg("Dispatch latency"), OperatorView::Dispatch, {}),
                moduleView(),
            },
        .viewHelp = "Kernels by type (default), by name and shape, by class or singly; framework operators; their way "
                    "to the device; modules",
        .topHelp = "Rows for each capture, or single kernels in all; 0 for all. Default: 15 as text, else all, or 1000 "
                   "kernels",
        .composeSection = composeOperatorsSection,
        .sectionKey = "operators",
        .sectionTitle = msg("Top operators"),
    };
}

} // namespace faultline::performance
