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

/// Half of them are those that wait least and half those that wait most, since a late rank waits for nobody.
std::vector<StepRow> mostUnusual(std::vector<StepRow> ranks)
{
    std::ranges::stable_sort(ranks, {}, &StepRow::notOverlapped);
    ranks.erase(ranks.begin() + maxRanksListed / 2, ranks.end() - maxRanksListed / 2);
    std::ranges::stable_sort(ranks, {}, &StepRow::jobRank);
    return ranks;
}

void composeStepsSection(document::Document& document, const OpenCase& openCase, std::span<const Note> /*notes*/,
                         Progress& progress)
{
    const JobSummary& summary = jobSummaryOf(openCase, progress);
    if (!summary.mean)
        return;
    document.add(document::Paragraph{summary.describeStep()});
    document.add(document::Figure{.subject = document::StepChart(), .caption = msg("The mean step on each rank.")});

    const bool areMany = summary.ranks.size() > maxRanksListed;
    Table table = stepTable({.rows = areMany ? mostUnusual(summary.ranks) : summary.ranks}, {});
    std::ranges::find(table.columns, "not_overlapped_ns", &Column::key)->title = msg("Not Overlapped");
    if (areMany)
        table.notes = {msg("Means over the steps. Of %1 ranks, those with the least and the most communication that is "
                           "not overlapped.")
                           .with(summary.ranks.size())};
    else
        table.notes = {msg("Means over the steps.")};
    std::ranges::copy(stepsOf(openCase, progress).notes, std::back_inserter(table.notes));
    document.addTable(gridOf(table, {"rank", "device", "host_ns", "computing_ns", "not_overlapped_ns", "overlapped_ns",
                                     "free_ns", "bubble_ns", "preparing_ns"}));
}

} // namespace

document::Analysis stepsAnalysis()
{
    const document::View steps{.id = "step",
                               .title = msg("Steps"),
                               .compute = stepsByStep,
                               .briefColumns = {"device", "step", "host_ns", "computing_ns", "not_overlapped_ns",
                                                "overlapped_ns", "free_ns", "bubble_ns", "preparing_ns"}};
    const document::View gaps{
        .id = "gap",
        .title = msg("Idle gaps"),
        .compute = stepsByGap,
        .briefColumns = {"device", "step", "dur", "explanation", "host_activity"},
        .limit = document::RowLimit{.asText = 10, .asData = 10, .onPage = 100, .isAppliedByView = true},
        .flag = "gaps"};
    return {
        .id = "steps",
        .title = msg("Steps"),
        .summary = "Break each step down into computing, communication and free time",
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
