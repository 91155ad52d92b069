#include "core/case/blocks/summary.h"
#include "core/case/query/source_line.h"
#include "core/performance/findings/checks.h"
#include "core/performance/operators/idle_gaps.h"

namespace faultline::performance {
namespace {

/// Something that the host did while its device was idle.
struct GapFiller {
    Message name;
    Message advice;
    Nanos time = 0;
};

Message adviceOnDispatch(const JobFacts& job, const JobRank& jobRank)
{
    const CaptureTraits traits = job.traits.of(jobRank);
    const auto isEagerDecode = [](const StepRow& step) {
        return step.batch.phase == ServingPhase::Decode && step.batch.isGraph == false;
    };
    if (std::ranges::any_of(job.steps.rowsOf(jobRank), isEagerDecode))
        return msg("Decode steps run without a graph. Turn graph mode on, and let its sizes cover your largest batch.");
    if (std::ranges::any_of(job.steps.rowsOf(jobRank), [](const StepRow& step) { return step.batch.isGraph == true; }))
        return msg("The model already runs as a graph, so shorten the host's work between two steps. In vLLM, "
                   "--async-scheduling overlaps it with the step before.");
    const Message general = msg("Launch fewer and larger kernels: fused operators, larger batches or graph mode.");
    return joined({general, traits.isTorchNpu() ? msg("Try TASK_QUEUE_ENABLE=2 and CPU_AFFINITY_CONF=1.")
                                                : msg("Bind the process to its own cores.")},
                  " ");
}

/// Each moment counts for the first that covers it. The largest comes first.
std::vector<GapFiller> fillersOf(const CaptureFacts& facts, std::vector<TimeRange> gaps)
{
    using enum HostCalls::Kind;
    std::vector<GapFiller> fillers;
    const auto take = [&](const std::vector<TimeRange>& times, const Message& name, const Message& advice) {
        const Nanos before = totalLength(gaps);
        gaps = without(gaps, times);
        if (fillers.empty() || fillers.back().name != name)
            fillers.push_back({name, advice});
        fillers.back().time += before - totalLength(gaps);
    };
    const HostCalls& calls = facts.calls;
    take(timesOf(calls[Dataloader]), msg("the data loader"),
         msg("Load the next batch in the background, with more workers."));
    take(timesOf(calls[Collection]), msg("garbage collection"), msg("Raise gc.set_threshold()."));
    take(timesOf(calls[Compile]), msg("compilation"),
         msg("Use prebuilt kernels, and keep the shapes the same from step to step."));
    for (const HostCalls::Kind kind : {Allocate, FreePhysical, Release})
        take(timesOf(calls[kind]), msg("allocating memory"),
             msg("Keep the shapes the same from step to step, so that cached blocks fit."));
    take(timesOf(calls[Copy]), msg("blocking copies"),
         msg("Copy from pinned memory without blocking, and create tensors on the device."));
    for (const HostCalls::Kind kind : {StreamSync, OtherSync})
        take(timesOf(calls[kind]), msg("synchronization"),
             msg("Read values from the device less often, so that the host can run ahead."));
    take(calls.operatorTime, msg("dispatching operators"), adviceOnDispatch(facts.job, facts.jobRank));
    fillers.push_back({msg("code between the operators"),
                       msg("Move the host's own work out of the step, or overlap it with the device's. If you recorded "
                           "stacks, confirm this without them, since they slow the host."),
                       totalLength(gaps)});
    std::ranges::stable_sort(fillers, std::greater(), &GapFiller::time);
    return fillers;
}

void describeFillers(Finding& finding, const std::vector<GapFiller>& fillers, Nanos idle)
{
    constexpr std::size_t maxNamed = 4;
    constexpr Nanos leastPartOfIdle = 20; // A twentieth.
    std::vector<Message> parts;
    for (const GapFiller& filler : fillers) {
        if (parts.size() == maxNamed || filler.time < idle / leastPartOfIdle)
            break;
        const double share = static_cast<double>(filler.time) / static_cast<double>(idle);
        parts.push_back(msg("%1 (%2)").with(filler.name, shareText(share)));
        finding.bars.push_back(
            {.label = filler.name, .value = share, .text = shareText(share), .tone = document::Tone::Idle});
    }
    finding.measured =
        joined({finding.measured, msg("The host filled the gaps with %1.").with(joined(parts, ", "))}, " ");
    finding.advice = fillers.front().advice;
}

/// A list of kernels alone still tells where in the step the gaps lie.
Message describeGapsByKernel(CaptureFacts& facts, std::span<const TimeRange> gaps)
{
    std::map<StringId, Nanos> beforeType;
    for (const TimeRange gap : gaps) {
        const auto next = std::ranges::lower_bound(facts.kernels, gap.end, {},
                                                   [](const Kernel& kernel) { return kernel.time.begin; });
        if (next != facts.kernels.end())
            beforeType[next->typeOrName()] += gap.length();
    }
    Message lack = msg("The files do not record what the host did meanwhile; the trace or database would.");
    if (beforeType.empty())
        return lack;
    const auto [type, time] = *std::ranges::max_element(
        beforeType, {}, [&facts](const auto& entry) { return std::pair(entry.second, facts.scan.text(entry.first)); });
    return joined({msg("Of the gaps, %1 come before %2.")
                       .with(shareText(static_cast<double>(time) / static_cast<double>(totalLength(gaps))),
                             facts.scan.text(type)),
                   lack},
                  " ");
}

bool areFewLongPauses(const CaptureFacts& facts, const std::vector<TimeRange>& gaps)
{
    Nanos inLongest = 0;
    for (const TimeRange gap : longestOf(gaps, facts.job.steps.rowsOf(facts.jobRank).size()))
        inLongest += gap.length();
    return static_cast<double>(inLongest) >= 0.7 * static_cast<double>(totalLength(gaps));
}

/// Fewer kernels would not shorten a single long pause. Without steps, nothing shows that it comes again.
void noteSinglePause(Finding& finding, const CaptureFacts& facts, TimeRange gap)
{
    constexpr double mostOfIt = 0.7;
    const std::span<const StepRow> steps = facts.job.steps.rowsOf(facts.jobRank);
    const bool isServer = facts.traits.phase == Phase::Serving;
    if (static_cast<double>(gap.length()) < mostOfIt * static_cast<double>(finding.cost.value_or(0)) ||
        (!steps.empty() && steps.front().step && !isServer))
        return;
    finding.oneOffCost = gap.length();
    finding.title = msg("The device waits for the host in one long pause");
    finding.advice = isServer ? msg("The server may have had no requests then. Record it under a steady load.")
                              : msg("Such a pause is often the loading or compiling before a first call. Record a few "
                                    "steps after a warm-up, to see whether it comes again.");
}

Finding hostBoundFinding(const JobFacts& job, const JobRank& jobRank, Nanos idle)
{
    return {.jobRank = jobRank,
            .cost = idle,
            .title = msg("Host-bound: the device waits for work from the host"),
            .measured = msg("The device was idle for %1 of the time.").with(shareText(job.shareOf(idle, jobRank))),
            .threshold = msg("Idle for over %1 of the step time.").with(shareText(job.limits.idle)),
            .advice = adviceOnDispatch(job, jobRank)};
}

} // namespace

Found checkHostBound(CaptureFacts& facts)
{
    // Slow batches and checkpoints have findings of their own.
    std::vector<TimeRange> gaps = facts.idle;
    for (const HostCalls::Kind kind : {HostCalls::Dataloader, HostCalls::Checkpoint})
        gaps = without(gaps, timesOf(callsLasting(facts.calls[kind], facts.limits.slowBatch)));
    const Nanos idle = totalLength(gaps);
    if (facts.kernels.empty() || facts.job.shareOf(idle, facts.jobRank) <= facts.limits.idle)
        return {.hasRun = !facts.kernels.empty()};

    Finding finding = hostBoundFinding(facts.job, facts.jobRank, idle);
    if (facts.calls.hasOperators)
        describeFillers(finding, fillersOf(facts, gaps), idle);
    else
        finding.measured = joined({finding.measured, describeGapsByKernel(facts, gaps)}, " ");
    if (!facts.calls.hasOperators && facts.traits.phase != Phase::Serving && areFewLongPauses(facts, gaps))
        finding.advice = msg("The idle time is about one long pause in each step, so look at the loading of data and "
                             "at the host's work between two steps.");

    const TimeRange gap = longestOf(gaps, 1).front();
    std::string place =
        sourceLineAt(facts.scan.reader(), facts.scan.capture().id, std::nullopt, gap.begin + gap.length() / 2);
    if (const std::optional<Slice> activity = explainGap(facts.scan, facts.tasks.at(facts.idleDevice), gap).activity;
        activity && place.empty())
        place = facts.scan.text(activity->name);
    const Message longest = place.empty()
                                ? msg("The longest gap lasted %1.").with(durationText(gap.length()))
                                : msg("The longest gap lasted %1, in %2.").with(durationText(gap.length()), place);
    finding.measured = joined({finding.measured, longest}, " ");
    if (idle < totalLength(facts.idle))
        finding.measured = joined({finding.measured, msg("Slow batches and checkpoints are not counted.")}, " ");
    finding.time = {gap, facts.jobRank.capture};
    noteSinglePause(finding, facts, gap);
    if (finding.oneOffCost == 0)
        facts.noteOneOff(finding, gaps);
    return Found::one(std::move(finding));
}

Found checkHostBoundBySummary(const JobFacts& job)
{
    Found found = Found::lacksData();
    for (const auto& [jobRank, time] : job.times) {
        std::map<MaybeNumber, Nanos> devices;
        Nanos idle = 0;
        for (const StepRow& row : job.steps.wholeRowsOf(jobRank)) {
            if (row.isProfilers && row.free) {
                found.hasRun = true;
                devices[row.device] += *row.free;
                idle = std::max(idle, devices[row.device]);
            }
        }
        if (job.shareOf(idle, jobRank) > job.limits.idle)
            found.findings.push_back(hostBoundFinding(job, jobRank, idle));
    }
    return found;
}

Found checkEnvironment(CaptureFacts& facts)
{
    const std::vector<std::tuple<std::string, std::string, Message>> settings = {
        {"ASCEND_LAUNCH_BLOCKING", "1", msg("The host waits for every kernel before it launches the next.")},
        {"ASCEND_GLOBAL_LOG_LEVEL", "0", msg("CANN writes several lines of log for every kernel.")},
        {"ASCEND_GLOBAL_LOG_LEVEL", "1", msg("CANN writes several lines of log for every kernel.")},
        {"TASK_QUEUE_ENABLE", "0", msg("Python's own thread launches every kernel.")}};

    Found found = Found::lacksData();
    const Nanos idle = totalLength(facts.idle);
    for (const auto& [name, value, effect] : settings) {
        const auto& recorded = facts.scan.capture().properties;
        found.hasRun = found.hasRun || recorded.contains(name);
        if (!recorded.contains(name) || recorded.at(name) != value)
            continue;
        found.findings.push_back(
            {.jobRank = facts.jobRank,
             .cost = idle > 0 ? std::optional(idle) : std::nullopt,
             .title = msg("The job ran with %1=%2, which is meant for debugging").with(name, value),
             .measured = joined({effect, msg("All idle time of the device is counted, so a fix may save less.")}, " "),
             .threshold = msg("The recorded environment has this setting."),
             .advice = msg("Unset %1, and profile again.").with(name),
             .subject = name});
        if (idle > 0)
            found.findings.back().time = ClockedRange{longestOf(facts.idle, 1).front(), facts.jobRank.capture};
    }
    return found;
}

} // namespace faultline::performance
