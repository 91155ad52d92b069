#include "core/document/analysis.h"
#include "core/performance/job/job_summary.h"
#include "core/performance/operators/idle_gaps.h"
#include "core/performance/steps/steps.h"

#include <algorithm>

namespace faultline::performance {

namespace {

constexpr std::size_t maxRanksListed = 16;

Table stepsByStep(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    const std::string range = request.text("range");
    if (range.empty())
        return stepTable(stepsOf(openCase, progress), request.scope);
    return stepTable(breakDownSteps(openCase.source(), openCase.runs(), range, progress), request.scope);
}

Table stepsByGap(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return idleGapTable(openCase, request.scope, request.top == 0 ? SIZE_MAX : request.top, progress);
}

void composeStepsSection(document::Document& document, const OpenCase& openCase,
                         const document::SectionRequest& /*request*/, Progress& progress)
{
    const Cluster& cluster = clusterOf(openCase, progress);
    if (!cluster.mean)
        return;
    document.add(document::Figure{.subject = document::StepChart(), .caption = msg("Where the time goes.")});

    Table table = clusterTable(cluster);
    table.notes = {msg("The mean step of each rank. Outliers come first.")};
    table.keepFirst(maxRanksListed);
    std::ranges::copy(stepsOf(openCase, progress).notes, std::back_inserter(table.notes));
    document.addTable(gridOf(document::briefTable(table)));
}

} // namespace

document::Analysis stepsAnalysis()
{
    const document::View steps{.id = "step",
                               .title = msg("Steps"),
                               .compute = stepsByStep,
                               .briefColumns = {"device", "step", "step_ns", "computing_ns", "not_overlapped_ns",
                                                "idle_ns", "overlapped_ns", "free_ns", "bubble_ns", "preparing_ns",
                                                "is_cut", "phase", "tokens", "padded_tokens", "is_graph", "token_ns"}};
    const document::View gaps{
        .id = "gap",
        .title = msg("Idle gaps"),
        .compute = stepsByGap,
        .briefColumns = {"device", "step", "dur", "explanation", "host_activity", "source_line"},
        .limit = document::RowLimit{.asText = 10, .asData = 10, .onPage = 100, .isAppliedByView = true},
        .flag = "gaps"};
    return {
        .id = "steps",
        .title = msg("Steps"),
        .summary = "Break each step down into computing, exposed communication and idle",
        .applies = document::hasSpeedData,
        .parameters = {{.key = "range",
                        .title = msg("MSTX range"),
                        .help = "Take the MSTX ranges of this name as the steps",
                        .valueName = "NAME",
                        .view = "step",
                        .hasOwnSteps = true}},
        .views = {steps, gaps},
        .viewHelp = "Each step (default), or each device's longest idle gaps and their causes",
        .topHelp = "With --gaps: how many for each device; 0 for all. Default: 10",
        .composeSection = composeStepsSection,
        .sectionTitle = msg("Step breakdown"),
    };
}

} // namespace faultline::performance
