#include "core/performance/job/job_summary.h"

#include "core/base/units.h"
#include "core/performance/operators/kernel_tables.h"

namespace faultline::performance {

namespace {

JobSummary summarizeJob(const OpenCase& openCase, Progress& progress)
{
    constexpr std::size_t maxKernelTypes = 100;
    const std::optional<StepRow>& mean = clusterOf(openCase, progress).mean;
    const JobRank first = mean ? mean->jobRank : JobRank();
    return {.jobRank = first,
            .kernels =
                kernelGroupTable(openCase, KernelGrouping::Type, {first.rank, first.capture}, progress, maxKernelTypes)
                    .table};
}

Message captionOfStepTime(const Cluster& cluster)
{
    const auto rankCount = static_cast<std::size_t>(std::ranges::count_if(
        cluster.ranks, [&](const ClusterRank& rank) { return rank.run == cluster.mainRun && rank.step.idle; }));
    if (cluster.runCount > 1)
        return msg("the longest of %1 runs").with(cluster.runCount);
    if (rankCount > 1)
        return msg("mean of %1 ranks").with(rankCount);
    return cluster.mean->step ? msg("mean of the steps") : msg("no steps are marked");
}

} // namespace

const JobSummary& jobSummaryOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<JobSummary>(progress, [&] { return summarizeJob(openCase, progress); });
}

document::KeyFigures keyFiguresOf(const Cluster& cluster)
{
    if (!cluster.mean)
        return {};

    const StepRow& mean = *cluster.mean;
    const Nanos stepTime = mean.stepTime.value_or(0);
    const Message caveat = mean.isCut ? msg("from cut data") : Message();
    document::KeyFigures row;
    row.figures.push_back(
        {.name = mean.step ? nameOf(StepPart::StepTime) : msg("Recorded time"),
         .value = verbatim(formatDuration(stepTime)),
         .caption = captionOfStepTime(cluster),
         .definition = mean.step
                           ? definitionOf(StepPart::StepTime)
                           : msg("The profile marks no steps, so all of its time on the device counts as one step."),
         .caveat = caveat});
    for (const StepPart part : partsOfStepTime) {
        const Nanos time = timeOf(mean, part).value_or(0);
        const Message caption = mean.step ? msg("%1 in a step") : msg("%1 in all");
        row.figures.push_back({.name = nameOf(part),
                               .value = readable(ratioCell(time, stepTime), ColumnType::Share),
                               .caption = caption.with(formatDuration(time)),
                               .definition = definitionOf(part),
                               .caveat = caveat,
                               .tone = toneOf(part)});
    }
    return row;
}

} // namespace faultline::performance
