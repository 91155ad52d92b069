#include "core/case/blocks/summary.h"
#include "core/performance/findings/checks.h"

#include <map>
#include <utility>

namespace faultline::performance {

namespace {

/// Its evidence is the longest of the calls.
Found foundInCalls(CaptureFacts& facts, std::span<const HostCall> calls, Finding finding)
{
    finding.jobRank = facts.jobRank;
    finding.slice = facts.scan.idOf(longestCall(calls).index);
    if (!finding.cost) {
        finding.cost = facts.exposedTime(calls);
        if (finding.cost < totalTime(calls))
            finding.measured =
                joined({finding.measured, msg("Only the part in which the device was idle counts.")}, " ");
        facts.noteOneOff(finding, timesOf(calls));
    }
    return Found::one(std::move(finding));
}

Message timesOfCalls(std::span<const HostCall> calls)
{
    if (calls.size() == 1)
        return msg("Once, for %1.").with(durationText(totalTime(calls)));
    return msg("%1 times, for %2 in all and up to %3.")
        .with(calls.size(), durationText(totalTime(calls)), durationText(longestCall(calls).time.length()));
}

/// Those that have a launch since the one before.
std::size_t syncsAfterLaunches(const HostCalls& calls)
{
    std::size_t count = 0;
    auto launch = calls.launchStarts.begin();
    for (const HostCall& sync : calls[HostCalls::StreamSync]) {
        const auto next = std::upper_bound(launch, calls.launchStarts.end(), sync.time.begin);
        if (next != launch)
            ++count;
        launch = next;
    }
    return count;
}

/// The gap in which each call returns. Without the call, the host would have been ahead by its length at most.
Nanos idleAfter(const CaptureFacts& facts, std::span<const HostCall> syncs)
{
    std::map<Nanos, Nanos> costsOfGaps;
    Nanos total = 0;
    for (const HostCall& sync : syncs) {
        const auto gap = std::ranges::lower_bound(facts.idle, sync.time.end, {}, &TimeRange::end);
        if (gap == facts.idle.end() || gap->begin > sync.time.end)
            continue;

        Nanos& cost = costsOfGaps[gap->begin];
        const Nanos more = std::min(gap->length() - cost, sync.time.length());
        cost += more;
        total += more;
    }
    return total;
}

/// `lastBlocks` is by track. Neighbouring gaps lie in the same blocks, which are then decoded once.
bool isSilent(const CaptureScan& scan, TimeRange gap, std::map<std::uint32_t, ScannedBlock>& lastBlocks)
{
    constexpr Nanos leastSpacing = 10'000'000;
    Nanos busy = 0;
    Nanos count = 0;
    for (const BlockPlace place : scan.blocksOf([](const Track& track) { return track.layer == Layer::Cann; }, gap)) {
        if (place.depth > 0)
            continue;
        if (!lastBlocks.contains(place.track) || lastBlocks.at(place.track).place().number != place.number) {
            lastBlocks.erase(place.track);
            lastBlocks.emplace(place.track, scan.open(place));
        }

        const std::span<const Bar> bars = lastBlocks.at(place.track).bars();
        for (auto bar = std::ranges::lower_bound(bars, gap.begin, {}, &Bar::end);
             bar != bars.end() && bar->start <= gap.end; ++bar) {
            busy += std::min(bar->end, gap.end) - std::max(bar->start, gap.begin);
            ++count;
        }
    }
    return busy < gap.length() / 100 && count * leastSpacing < gap.length();
}

} // namespace

Found checkSyncCalls(CaptureFacts& facts)
{
    const std::size_t launches = facts.calls.launchStarts.size();
    if (launches == 0)
        return Found::lacksData();

    std::vector<HostCall> syncs;
    for (const HostCalls::Kind kind : {HostCalls::StreamSync, HostCalls::OtherSync})
        std::ranges::copy(facts.calls[kind], std::back_inserter(syncs));

    const Nanos cost = idleAfter(facts, syncs);
    const std::size_t blocking = syncsAfterLaunches(facts.calls);
    if (blocking >= facts.limits.leastMatches &&
        static_cast<double>(blocking) > facts.limits.syncsPerLaunch * static_cast<double>(launches)) {
        return foundInCalls(
            facts, syncs,
            {.cost = cost,
             .title = msg("The host waits for the device after most launches"),
             .measured = msg("%1 of %2 launches are followed by aclrtSynchronizeStream.").with(blocking, launches),
             .threshold = msg("Over %1 of the launches.").with(shareText(facts.limits.syncsPerLaunch)),
             .advice = msg("Unset ASCEND_LAUNCH_BLOCKING, which is meant for debugging.")});
    }
    if (facts.job.shareOf(cost, facts.jobRank) < facts.limits.mediumPriority)
        return Found::nothing();

    return foundInCalls(
        facts, syncs,
        {.cost = cost,
         .title = msg("Synchronization calls leave the device idle"),
         .measured = joined({timesOfCalls(syncs), msg("Only the idle time after them counts.")}, " "),
         .threshold =
             msg("The gaps after them take %1 of the step time or more.").with(shareText(facts.limits.mediumPriority)),
         .advice = msg("Call item(), cpu(), print and synchronize() less often, such as every hundredth step, so that "
                       "the host can run ahead.")});
}

Found checkOpCompile(CaptureFacts& facts)
{
    const std::span<const HostCall> calls = facts.calls[HostCalls::Compile];
    if (facts.job.shareOf(facts.exposedTime(calls), facts.jobRank) < facts.limits.leastGain)
        return {.hasRun = facts.calls.hasCannCalls};

    return foundInCalls(
        facts, calls,
        {.title = msg("Operators go through aclopCompileAndExecute"),
         .measured = timesOfCalls(calls),
         .threshold = msg("The device is idle during them for %1 of the step time or more.")
                          .with(shareText(facts.limits.leastGain)),
         .advice = facts.advice(msg("Use prebuilt kernels, and keep the shapes the same from step to step."),
                                msg("Set torch_npu.npu.set_compile_mode(jit_compile=False)."))});
}

Found checkMemoryCalls(CaptureFacts& facts)
{
    // What a job gives back after its last kernel delays nothing.
    const Nanos lastKernel = facts.kernels.empty() ? latestTime : facts.kernels.back().time.end;
    const auto duringWork = [&](HostCalls::Kind kind) {
        const std::span<const HostCall> all = facts.calls[kind];
        return std::span(all.begin(), std::ranges::upper_bound(all, lastKernel, {},
                                                               [](const HostCall& call) { return call.time.begin; }));
    };
    const HostCalls::Kind kind = std::ranges::max({HostCalls::Allocate, HostCalls::FreePhysical, HostCalls::Release},
                                                  {}, [&](HostCalls::Kind one) { return totalTime(duringWork(one)); });
    const std::span<const HostCall> calls = duringWork(kind);
    if (totalTime(calls) < facts.limits.memoryCalls)
        return {.hasRun = facts.calls.hasCannCalls};

    const bool allocates = kind == HostCalls::Allocate;
    return foundInCalls(
        facts, calls,
        {.title = allocates ? msg("Device memory is allocated from the driver during steps")
                            : msg("Device memory is given back to the driver during steps"),
         .measured = timesOfCalls(calls),
         .threshold = msg("%1 or more in all.").with(durationText(facts.limits.memoryCalls)),
         .advice = allocates
                       ? facts.advice(msg("Keep the shapes the same from step to step, so that cached blocks fit."),
                                      msg("Set PYTORCH_NPU_ALLOC_CONF=expandable_segments:True."))
                       : msg("Remove calls of empty_cache(). If there are none, the memory is "
                             "nearly full: use a smaller batch.")});
}

Found checkDataloader(CaptureFacts& facts)
{
    const std::vector<HostCall> slow = callsLasting(facts.calls[HostCalls::Dataloader], facts.limits.slowBatch);
    if (slow.empty())
        return {.hasRun = facts.calls.hasOperators || !facts.calls[HostCalls::Dataloader].empty()};

    return foundInCalls(facts, slow,
                        {.title = msg("The data loader keeps the device waiting"),
                         .measured = timesOfCalls(slow),
                         .threshold = msg("A batch takes %1 or more.").with(durationText(facts.limits.slowBatch)),
                         .advice = msg("Raise num_workers, set pin_memory=True, keep the data on a local disk, and "
                                       "give the workers their own CPU cores.")});
}

Found checkCheckpoints(CaptureFacts& facts)
{
    const std::span<const HostCall> calls = facts.calls[HostCalls::Checkpoint];
    if (facts.job.shareOf(totalTime(calls), facts.jobRank) < facts.limits.mediumPriority)
        return {.hasRun = facts.calls.hasRanges};

    return foundInCalls(facts, calls,
                        {.cost = totalTime(calls),
                         .title = msg("The job stops while it saves checkpoints"),
                         .measured = timesOfCalls(calls),
                         .threshold = msg("%1 of the step time or more.").with(shareText(facts.limits.mediumPriority)),
                         .advice = msg("Save less often, in the background, or to faster storage.")});
}

Found checkGarbageCollection(CaptureFacts& facts)
{
    const std::vector<HostCall> slow = callsLasting(facts.calls[HostCalls::Collection], facts.limits.slowCollection);
    if (slow.empty())
        return {.hasRun = !facts.calls[HostCalls::Collection].empty()};

    return foundInCalls(
        facts, slow,
        {.title = msg("Python's garbage collection stops the host"),
         .measured = timesOfCalls(slow),
         .threshold = msg("A collection takes %1 or more.").with(durationText(facts.limits.slowCollection)),
         .advice = msg("Raise gc.set_threshold(), or disable the collector and call gc.collect() on all ranks at the "
                       "same step.")});
}

Found checkSuspectedCollection(CaptureFacts& facts)
{
    if (!facts.calls.hasCannCalls || facts.kernels.empty())
        return Found::lacksData();

    const auto isExplained = [&](TimeRange gap) {
        const auto covers = [&](const HostCall& call) { return overlapOf({&gap, 1}, call.time) * 2 > gap.length(); };
        return !facts.calls[HostCalls::Collection].empty() ||
               std::ranges::any_of(facts.calls[HostCalls::Dataloader], covers) ||
               std::ranges::any_of(facts.calls[HostCalls::Checkpoint], covers);
    };
    std::map<std::uint32_t, ScannedBlock> lastBlocks;
    std::vector<TimeRange> silent;
    std::ranges::copy_if(facts.idle, std::back_inserter(silent), [&](TimeRange gap) {
        return gap.length() > facts.limits.silentGap && !isExplained(gap) && isSilent(facts.scan, gap, lastBlocks);
    });
    if (silent.empty())
        return Found::nothing();

    const TimeRange longest = longestOf(silent, 1).front();
    return Found::one(
        {.jobRank = facts.jobRank,
         .cost = totalLength(silent),
         .title = msg("The host makes no calls for a long time, perhaps because of Python's garbage collection"),
         .measured =
             msg("Gaps of up to %1 with almost no CANN calls: %2.").with(durationText(longest.length()), silent.size()),
         .threshold =
             msg("A gap of over %1, of which CANN calls fill less than 1%.").with(durationText(facts.limits.silentGap)),
         .advice = msg("Profile with gc_detect_threshold=1 to be sure."),
         .time = ClockedRange{longest, facts.jobRank.capture}});
}

Found checkSyncBatchNorm(CaptureFacts& facts)
{
    const std::span<const HostCall> calls = facts.calls[HostCalls::SyncBatchNorm];
    if (calls.size() < facts.limits.syncBatchNorms)
        return {.hasRun = facts.calls.hasOperators};

    return foundInCalls(
        facts, calls,
        {.cost = totalTime(calls),
         .title = msg("SyncBatchNorm synchronizes the ranks in every layer"),
         .measured = timesOfCalls(calls),
         .threshold = msg("%1 calls or more.").with(facts.limits.syncBatchNorms),
         .advice = msg("Use plain BatchNorm if each rank's batch is large enough for its statistics.")});
}

} // namespace faultline::performance
