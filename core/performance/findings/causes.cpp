#include "core/performance/findings/causes.h"

#include <cmath>

namespace faultline::performance {

// One trouble makes several checks fire. A slow data loader on rank 5 gives four findings:
//
//     dataloader    156 ms   the cause
//     slow_rank     140 ms   the other ranks wait for rank 5
//     sync_calls    127 ms   the same idle gaps, which also follow a synchronising call
//     uneven_free   111 ms   rank 5 is idle for longer than its peers
//
// A finding is a symptom of another on the same rank if that one is of a kind that can explain it, and accounts for at
// least half of its cost.

namespace {

/// They tell why a device is idle. Where two are about the same gaps, the earlier one here is the cause.
constexpr std::array<std::string_view, 9> hostCauses = {"environment",  "checkpoint",   "dataloader",
                                                        "gc",           "suspected_gc", "op_compile",
                                                        "memory_calls", "sync_calls",   "host_bound"};

std::size_t placeAmongHostCauses(const Finding& finding)
{
    return static_cast<std::size_t>(std::ranges::find(hostCauses, finding.id) - hostCauses.begin());
}

bool isHostCause(const Finding& finding)
{
    return placeAmongHostCauses(finding) < hostCauses.size();
}

/// Of the device that was idle longest.
Nanos idleTimeOfRank(const JobFacts& job, const JobRank& jobRank)
{
    std::map<MaybeNumber, Nanos> ofDevices;
    Nanos longest = 0;
    for (const StepRow& row : job.steps.wholeRowsOf(jobRank)) {
        ofDevices[row.device] += row.idle.value_or(0);
        longest = std::max(longest, ofDevices[row.device]);
    }
    return longest;
}

/// Both costs are idle time of one rank. What they add up to beyond all of its idle time, they must have in common.
bool areMostlySameGaps(const Finding& cause, const Finding& symptom, const JobFacts& job)
{
    const Nanos idle = idleTimeOfRank(job, symptom.jobRank);
    const Nanos inCommon = cause.cost.value_or(0) + symptom.cost.value_or(0) - idle;
    return idle > 0 && inCommon * 2 >= symptom.cost.value_or(0);
}

Priority priorityOf(std::optional<double> share, const Thresholds& limits)
{
    if (share >= limits.highPriority)
        return Priority::High;
    return share >= limits.mediumPriority ? Priority::Medium : Priority::Low;
}

/// What nearly all ranks have does not make one of them slow.
bool isParticularToFew(const Finding& finding, const JobFacts& job)
{
    return finding.ranks.size() * 2 <= job.times.size();
}

bool explains(const Finding& cause, const Finding& symptom, const JobFacts& job)
{
    if (cause.jobRank != symptom.jobRank || !cause.cost || cause.cost.value_or(0) * 2 < symptom.cost.value_or(0))
        return false;

    if (isHostCause(symptom))
        return placeAmongHostCauses(cause) < placeAmongHostCauses(symptom) && areMostlySameGaps(cause, symptom, job);
    if (!isParticularToFew(cause, job))
        return false;
    if (symptom.id == "uneven_free")
        return isHostCause(cause);
    if (symptom.id == "uneven_computing")
        return cause.id == "frequency_drop" || cause.id == "ai_cpu" || cause.id == "expert_imbalance";
    if (symptom.id == "slow_rank" || symptom.id == "uneven_communication")
        return isHostCause(cause) || cause.id == "frequency_drop" || cause.id == "uneven_computing" ||
               cause.id == "uneven_free";
    return false;
}

} // namespace

void addGains(std::vector<Finding>& findings, const JobFacts& job)
{
    for (Finding& finding : findings) {
        const std::span<const StepRow> rows = job.steps.rowsOf(finding.jobRank);
        finding.hasSteps = !rows.empty() && rows.front().step;
        finding.isFromCutData = !rows.empty() && rows.front().isCut;
        if (!finding.cost)
            continue;

        const Nanos steps = stepCountOf(job, finding.jobRank);
        const Nanos recurring =
            std::llround(static_cast<double>(*finding.cost - finding.oneOffCost) * finding.winnable);
        finding.gain = recurring / std::max<Nanos>(1, finding.oneOffCost > 0 ? steps - 1 : steps);
        const double share = job.shareOf(recurring, finding.jobRank);
        finding.priority = priorityOf(share, job.limits);
        finding.isMinor = share < job.limits.leastGain && finding.oneOffCost == 0 && finding.share;
    }
}

Message definitionOfGain()
{
    return msg("An estimate of what a fix can win in one step, on the rank that it costs most. It may save less, and "
               "the gains of several causes do not add up.");
}

void nameRemediesOfHeavyStages(std::vector<Finding>& findings)
{
    for (Finding& stage : findings) {
        if (stage.id != "stage_imbalance")
            continue;
        const auto isOnStage = [&stage](std::int64_t rank) { return std::ranges::count(stage.ranks, rank) > 0; };
        std::vector<Message> remedies;
        for (const Finding& other : findings) {
            const bool isOfKernels = other.id == "fusible" || other.id == "slow_kernel" || other.id == "ai_cpu";
            if (isOfKernels && other.gain && other.jobRank == stage.jobRank &&
                std::ranges::all_of(other.ranks, isOnStage))
                remedies.push_back(msg("%1 (%2)").with(other.title, durationText(other.gain.value_or(0))));
        }
        if (!remedies.empty())
            stage.advice =
                msg("Begin with what only this stage has: %1. %2").with(joined(remedies, "; "), stage.advice);
    }
}

void linkSymptomsToCauses(std::vector<Finding>& findings, const JobFacts& job)
{
    for (Finding& symptom : findings) {
        const auto cause =
            std::ranges::find_if(findings, [&](const Finding& other) { return explains(other, symptom, job); });
        if (cause != findings.end())
            symptom.cause = static_cast<std::size_t>(cause - findings.begin());
    }

    // The rules lead only from the general to the particular, so every chain ends.
    for (Finding& finding : findings) {
        while (finding.cause && findings[*finding.cause].cause)
            finding.cause = findings[*finding.cause].cause;
    }
}

Nanos stepCountOf(const JobFacts& job, const JobRank& jobRank)
{
    std::vector<const StepRow*> usual;
    for (const StepRow& row : job.steps.wholeRowsOf(jobRank)) {
        if (row.step && !row.isRare)
            usual.push_back(&row);
    }
    const Nanos stepTime = usual.empty() ? 0 : meanOf(usual).stepTime.value_or(0);
    if (stepTime <= 0 || !job.times.contains(jobRank))
        return 1;
    return std::max<Nanos>(1, (job.times.at(jobRank) + stepTime / 2) / stepTime);
}

} // namespace faultline::performance
