#include "app/cli/command.h"
#include "core/performance/steps/steps.h"

#include <set>

namespace faultline::app {

namespace {

Message listedNumbers(const std::set<std::int64_t>& numbers)
{
    return numbers.empty() ? msg("none") : verbatim(rankRanges({numbers.begin(), numbers.end()}));
}

} // namespace

void checkScope(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    if (!scope.step && (scope == Scope() || !scope.capturesOf(openCase.source()).empty()))
        return;

    // A cluster's summary tells of ranks that have no capture.
    std::set<JobRank> jobRanks;
    std::set<std::int64_t> steps;
    for (const Capture& capture : openCase.source().captures())
        jobRanks.insert(JobRank::of(capture));
    for (const performance::StepRow& row : performance::stepsOf(openCase, progress).rows) {
        jobRanks.insert(row.jobRank);
        if (row.step && scope.has(row.jobRank))
            steps.insert(*row.step);
    }

    bool isAnyInScope = false;
    std::set<std::int64_t> ranks;
    for (const JobRank& jobRank : jobRanks) {
        isAnyInScope = isAnyInScope || scope.has(jobRank);
        if (jobRank.rank)
            ranks.insert(*jobRank.rank);
    }
    if (!isAnyInScope && scope.capture)
        throw Error(msg("There is no such capture. The command info lists them."));
    if (!isAnyInScope)
        throw Error(msg("There is no such rank. The case has: %1.").with(listedNumbers(ranks)));
    if (scope.step && !steps.contains(*scope.step))
        throw Error(msg("There is no step #%1. The case has: %2.").with(*scope.step, listedNumbers(steps)));
}

} // namespace faultline::app
