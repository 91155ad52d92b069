#include "core/performance/findings/checks.h"
#include "core/performance/findings/host_calls.h"

namespace faultline::performance {

namespace {

/// By how much a rank exceeds the median of its peers in one step.
struct StepExcess {
    Nanos computing = 0;
    Nanos idle = 0;
};

std::optional<StepExcess> stepExcessOf(const JobFacts& job, const JobRank& late, MaybeNumber step)
{
    // A rank is late for the gap before its step, not for the one after it.
    const auto idleOf = [](const StepRow* row) {
        return *row->free - row->gapAfter.value_or(TimeRange()).length() + row->preparing.value_or(0);
    };

    for (const std::vector<const StepRow*>& rows : comparableSteps(job)) {
        const auto own = std::ranges::find(rows, late, &StepRow::jobRank);
        if (own == rows.end() || (*own)->step != step)
            continue;

        std::vector<Nanos> computing;
        std::vector<Nanos> idle;
        for (const StepRow* row : rows) {
            if (row->jobRank != late) {
                computing.push_back(*row->computing);
                idle.push_back(idleOf(row));
            }
        }
        return StepExcess{*(*own)->computing - medianOf(computing), idleOf(*own) - medianOf(idle)};
    }
    return std::nullopt;
}

/// Of the device's longest gap before it arrived.
LateReason hostActivityBefore(const JobFacts& job, const Collective& late)
{
    const std::span<const StepRow> steps = job.steps.rowsOf(late.jobRank);
    const StepRow* step = stepAt(steps, late.device, late.time.begin);
    if (!late.jobRank.capture || !step || !step->window)
        return {};

    CaptureScan scan(job.source, job.source.capture(*late.jobRank.capture), job.progress);
    DeviceTasks devices = readDeviceTasks(scan, *step->time());
    std::vector<TimeRange> gaps = idleTime(devices[step->device], {step, 1}, step->device);
    std::erase_if(gaps, [&](TimeRange gap) { return gap.begin >= late.time.begin; });
    for (const TimeRange gap : longestOf(gaps, 1)) {
        if (const std::optional<Slice> activity = explainGap(scan, devices[step->device], gap).activity)
            return {msg("During the longest gap, of %1, the host was in %2.")
                        .with(durationText(gap.length()), scan.text(activity->name)),
                    activity->id};
    }
    return {};
}

/// A device that is the bottleneck has its kernels queued long before they run.
Message whyByQueueing(const JobFacts& job, CaptureScan& scan, TimeRange whileOthersWaited)
{
    std::size_t count = 0;
    std::size_t queued = 0;
    for (const auto& [device, tasks] : readDeviceTasks(scan, whileOthersWaited)) {
        for (const DeviceTask& task : tasks) {
            if (task.kind != SliceKind::Kernel || task.op == noSlice || task.launch == noSlice)
                continue;
            const TimeRange launch = scan.slice(task.launch).time;
            ++count;
            const Nanos onDevice = task.time.begin - launch.end;
            const Nanos onHost = launch.begin - scan.slice(task.op).time.end;
            if (onDevice - onHost > job.limits.queuedLong)
                ++queued;
        }
    }

    if (count == 0)
        return {};
    if (queued * 2 > count)
        return msg("It is device-bound: %1 of the %2 kernels that it ran meanwhile had been queued on the device.")
            .with(queued, count);
    return msg("It is host-bound: only %1 of the %2 kernels that it ran meanwhile had been queued on the device.")
        .with(queued, count);
}

/// All that a capture of MSTX ranges alone can tell.
LateReason whyByRanges(CaptureScan& scan, TimeRange step, Nanos waited)
{
    const HostCalls calls = readHostCalls(scan);
    for (const HostCalls::Kind kind : {HostCalls::Checkpoint, HostCalls::Dataloader}) {
        for (const HostCall& call : calls[kind]) {
            if (call.time.touches(step) && call.time.length() * 2 >= waited)
                return {msg("Before that, its host spent %1 in %2.")
                            .with(durationText(call.time.length()), scan.text(scan.slice(call.index).name)),
                        scan.idOf(call.index)};
        }
    }
    return {};
}

} // namespace

LateReason whyLate(const JobFacts& job, const Collective& own, Nanos waited)
{
    const JobRank& late = own.jobRank;
    const std::optional<StepExcess> excess = stepExcessOf(job, late, own.step);
    if (excess && 2 * std::max(excess->computing, excess->idle) >= waited) {
        if (excess->computing > excess->idle)
            return {msg("It is device-bound: in that step it computed for %1 longer than similar ranks.")
                        .with(durationText(excess->computing))};

        const Message idle = msg("It is host-bound: in that step its device was idle for %1 longer than the others.")
                                 .with(durationText(excess->idle));
        const LateReason activity = hostActivityBefore(job, own);
        return {activity.text.empty() ? idle : joined({idle, activity.text}, " "), activity.slice};
    }

    LateReason reason;
    if (late.capture) {
        CaptureScan scan(job.source, job.source.capture(*late.capture), job.progress);

        const bool isFirst = &own == job.communication.collectivesOf(late).data();
        const Nanos previousEnd = isFirst ? 0 : std::prev(&own)->time.end;
        reason.text = whyByQueueing(job, scan, {own.time.begin - waited, own.time.begin});
        if (reason.text.empty())
            reason = whyByRanges(scan, {previousEnd, own.time.begin}, waited);
    }
    return reason.text.empty() ? LateReason{msg("The files do not show why.")} : reason;
}

} // namespace faultline::performance
