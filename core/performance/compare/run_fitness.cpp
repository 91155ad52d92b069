#include "core/performance/compare/run_fitness.h"

#include "core/performance/device/kernels.h"
#include "core/performance/steps/steps.h"

#include <algorithm>
#include <set>

namespace faultline::performance {

namespace {

std::set<MaybeNumber> ranksOfRun(const ComparedRun& run)
{
    std::set<MaybeNumber> ranks;
    for (const JobRank& jobRank : run.jobRanks)
        ranks.insert(jobRank.rank);
    return ranks;
}

std::size_t countWithKernels(const ComparedRun& run, Progress& progress)
{
    const StepBreakdown& steps = stepsOf(run.openCase, progress);
    return static_cast<std::size_t>(std::ranges::count_if(run.jobRanks, [&](const JobRank& jobRank) {
        return std::ranges::any_of(steps.rowsOf(jobRank), [](const StepRow& row) { return row.deviceSpan() > 0; });
    }));
}

std::optional<Message> unreadFileIn(const ComparedRun& run)
{
    for (const StoredSource& stored : run.openCase.source().sources()) {
        const bool isLog = stored.holdsLogs();
        const bool isOtherRank = run.isOneRank && std::ranges::count(run.jobRanks, stored.id, &JobRank::capture) == 0;
        if (isLog || isOtherRank)
            continue;
        if (stored.marksUnfinishedImport())
            return msg("the import of %1 did not finish").with(stored.path);
        const auto error = std::ranges::find(stored.report, Severity::Error, &ImportNote::severity);
        if (error != stored.report.end())
            return msg("%1 could not be read in full").with(error->file);
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> damageIn(const ComparedRun& run, Progress& progress)
{
    for (const JobRank& jobRank : run.jobRanks) {
        const Capture* capture = jobRank.capture ? &run.openCase.source().capture(*jobRank.capture) : nullptr;
        if (capture && (capture->properties.contains(cutTraceProperty) ||
                        stepsOf(run.openCase, progress).cutShort.contains(jobRank)))
            return msg("the events of %1 are cut short").with(capture->label);
    }
    return unreadFileIn(run);
}

std::optional<Message> ranksMissingFrom(const ComparedRun& base, const ComparedRun& changed, Progress& progress)
{
    const std::set<MaybeNumber> baseRanks = ranksOfRun(base);
    const std::set<MaybeNumber> changedRanks = ranksOfRun(changed);
    const bool areSingleRanks = baseRanks.size() == 1 && changedRanks.size() == 1;
    if (baseRanks != changedRanks && !areSingleRanks)
        return msg("the runs do not hold the same ranks; --rank compares one that both have");

    const auto lacksKernels = [&](const ComparedRun& run) {
        return countWithKernels(run, progress) < run.jobRanks.size();
    };
    const bool hasAnyKernels = countWithKernels(base, progress) + countWithKernels(changed, progress) > 0;
    if (hasAnyKernels && (lacksKernels(base) || lacksKernels(changed)))
        return msg("a rank has no kernels");
    return std::nullopt;
}

std::string profilerLevelOf(const ComparedRun& run)
{
    if (run.jobRanks.empty() || !run.jobRanks.front().capture)
        return {};
    const auto& properties = run.openCase.source().capture(run.jobRanks.front().capture.value_or(0)).properties;
    const auto level = properties.find("profiler_level");
    return level == properties.end() ? std::string() : level->second;
}

std::optional<bool> recordsKernelTypes(const ComparedRun& run, const Progress& progress)
{
    if (run.jobRanks.empty() || !run.jobRanks.front().capture)
        return std::nullopt;

    const Case& source = run.openCase.source();
    const CaptureScan scan(source, source.capture(run.jobRanks.front().capture.value_or(0)), progress);
    std::int64_t all = 0;
    std::int64_t typed = 0;
    forEachKernelBlock(scan, TimeRange::everything(), [&](std::span<const Kernel> kernels) {
        all += std::ssize(kernels);
        typed += std::ranges::count_if(kernels, [](const Kernel& kernel) { return kernel.type != StringId::Empty; });
    });
    return all == 0 ? std::nullopt : std::optional(typed * 2 > all);
}

} // namespace faultline::performance
