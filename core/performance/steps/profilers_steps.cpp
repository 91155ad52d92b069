#include "core/performance/steps/profilers_steps.h"

#include "core/base/units.h"
#include "core/case/file/vendor_results.h"

namespace faultline::performance {

namespace {

/// A cluster's results repeat those of its ranks, which are taken first.
void readProfilersSteps(const Case& source, const Runs& runs, StepBreakdown& steps)
{
    Table results = readResults(source, ResultKind::Steps);
    std::ranges::stable_partition(results.rows, [](const TableRow& row) { return row.cells.back() != Cell(); });

    std::set<JobRank> withOwnRows;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        if (results.at(row, "stage_ranks") != Cell()) {
            steps.stages.push_back(parseRankSet(exactText(results.at(row, "stage_ranks"))));
            continue;
        }

        const JobRank jobRank = runs.jobRankOfResult(results, row);
        if (results.integerAt(row, "capture"))
            withOwnRows.insert(jobRank);
        else if (withOwnRows.contains(jobRank))
            continue;

        const auto at = [&](const char* key) { return results.integerAt(row, key); };
        steps.profilersRows.push_back({.jobRank = jobRank,
                                       .device = at("device"),
                                       .step = at("step"),
                                       .computing = at("computing_ns"),
                                       .communication = at("communication_ns"),
                                       .notOverlapped = at("not_overlapped_ns"),
                                       .overlapped = at("overlapped_ns"),
                                       .free = at("free_ns"),
                                       .stage = at("stage_ns"),
                                       .bubble = at("bubble_ns"),
                                       .preparing = at("preparing_ns"),
                                       .isProfilers = true});
    }
    std::ranges::stable_sort(steps.profilersRows, {},
                             [](const StepRow& row) { return std::tie(row.jobRank, row.device); });

    // The Free of a step holds the gap in which the next one prepares.
    std::set<std::pair<JobRank, MaybeNumber>> begun;
    for (StepRow& row : steps.profilersRows) {
        const bool isFirst = begun.emplace(row.jobRank, row.device).second;
        row.leadIn = isFirst || !row.preparing ? row.preparing : 0;
    }
}

Message namesOfRanks(const Case& source, const std::set<JobRank>& jobRanks)
{
    std::vector<std::int64_t> ranks;
    for (const JobRank& jobRank : jobRanks) {
        if (jobRank.rank)
            ranks.push_back(*jobRank.rank);
    }
    if (jobRanks.size() == 1)
        return jobRanks.begin()->title(source);
    return ranks.size() == jobRanks.size() ? msg("Ranks %1").with(rankRanges(ranks))
                                           : msg("%1 captures").with(jobRanks.size());
}

void fillInFromProfiler(const Case& source, StepBreakdown& steps)
{
    std::map<JobRank, Nanos> ours;
    for (const StepRow& row : steps.rows) {
        if (row.computing)
            ours[row.jobRank] += row.inKernels;
    }

    std::map<JobRank, Nanos> theirs;
    for (const StepRow& row : steps.profilersRows)
        theirs[row.jobRank] += row.computing.value_or(0);

    std::set<JobRank> filled;

    for (const auto& [jobRank, computing] : theirs) {
        if (!ours.contains(jobRank))
            filled.insert(jobRank);
        else if (ours[jobRank] < computing - computing / 20)
            steps.cutShort.insert(jobRank);
    }

    std::erase_if(steps.rows, [&](const StepRow& row) { return filled.contains(row.jobRank); });
    std::ranges::copy_if(steps.profilersRows, std::back_inserter(steps.rows),
                         [&](const StepRow& row) { return filled.contains(row.jobRank); });
    if (!filled.empty())
        steps.notes.push_back(msg("%1: the files hold no kernels, so the step figures are the profiler's own.")
                                  .with(namesOfRanks(source, filled)));
    if (!steps.cutShort.empty())
        steps.notes.push_back(msg("%1: the kernels add up to less computing time than the profiler reports, so their "
                                  "list may be cut short.")
                                  .with(namesOfRanks(source, steps.cutShort)));
}

} // namespace

void addProfilersSteps(const Case& source, const Runs& runs, StepBreakdown& steps)
{
    readProfilersSteps(source, runs, steps);
    fillInFromProfiler(source, steps);
}

void noteWhatIsMissing(const Case& source, const Runs& runs, StepBreakdown& steps)
{
    std::map<std::size_t, std::set<MaybeNumber>> stepsOfRuns;
    std::map<JobRank, std::set<MaybeNumber>> stepsOfRanks;
    std::set<JobRank> withoutDevice;
    for (const StepRow& row : steps.rows) {
        stepsOfRuns[runs.of(row.jobRank)].insert(row.step);
        stepsOfRanks[row.jobRank].insert(row.step);
        if (!row.computing)
            withoutDevice.insert(row.jobRank);
    }
    for (const Capture& capture : source.captures()) {
        if (!stepsOfRanks.contains(JobRank::of(capture)))
            withoutDevice.insert(JobRank::of(capture));
    }

    std::set<JobRank> withFewer;
    for (const auto& [jobRank, numbers] : stepsOfRanks) {
        if (numbers.size() < stepsOfRuns[runs.of(jobRank)].size())
            withFewer.insert(jobRank);
    }
    if (!withFewer.empty())
        steps.notes.push_back(
            msg("%1: not every step that another rank has is recorded.").with(namesOfRanks(source, withFewer)));
    if (!withoutDevice.empty())
        steps.notes.push_back(
            msg("%1: no kernels are recorded in any step. Profile with ProfilerActivity.NPU at Level0 or above.")
                .with(namesOfRanks(source, withoutDevice)));
}

} // namespace faultline::performance
