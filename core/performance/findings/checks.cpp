#include "core/performance/findings/checks.h"

#include "core/base/text.h"
#include "core/base/units.h"

namespace faultline::performance {

double JobFacts::shareOf(Nanos cost, const JobRank& jobRank) const
{
    const auto time = times.find(jobRank);
    return time == times.end() || time->second <= 0 ? 0 : static_cast<double>(cost) / static_cast<double>(time->second);
}

CaptureFacts::CaptureFacts(const JobFacts& job, CaptureScan& scan)
    : job(job),
      limits(job.limits),
      scan(scan),
      jobRank(JobRank::of(scan.capture())),
      traits(job.traits.of(jobRank)),
      tasks(readDeviceTasks(scan)),
      kernels(readKernels(scan)),
      calls(readHostCalls(scan))
{
    if (job.steps.cutShort.contains(jobRank))
        return;

    for (const auto& [device, own] : tasks) {
        std::vector<TimeRange> gaps = idleTime(own, job.steps.rowsOf(jobRank), device);
        if (totalLength(gaps) > totalLength(idle)) {
            idle = std::move(gaps);
            idleDevice = device;
        }
    }
}

std::optional<double> CaptureFacts::property(const std::string& key) const
{
    const auto found = scan.capture().properties.find(key);
    if (found == scan.capture().properties.end())
        return std::nullopt;
    const std::optional<double> number = parseReal(found->second);
    return number >= 1 && number < 1e6 ? number : std::nullopt;
}

Nanos CaptureFacts::exposedTime(std::span<const HostCall> calls) const
{
    Nanos exposed = 0;
    for (const HostCall& call : calls)
        exposed += kernels.empty() ? call.time.length() : overlapOf(idle, call.time);
    return exposed;
}

void CaptureFacts::noteOneOff(Finding& finding, std::span<const TimeRange> times) const
{
    constexpr std::size_t leastSteps = 3;
    constexpr double mostOfIt = 0.7;
    std::vector<std::pair<Nanos, MaybeNumber>> ofSteps;
    for (const StepRow& step : job.steps.rowsOf(jobRank)) {
        if (step.device == idleDevice && step.step && !step.isRare)
            ofSteps.emplace_back(overlapOf(times, step.timeWithGap().value_or(TimeRange())), step.step);
    }
    if (ofSteps.size() < leastSteps)
        return;

    const auto [most, number] = std::ranges::max(ofSteps);
    if (static_cast<double>(most) < mostOfIt * static_cast<double>(std::max<Nanos>(1, totalLength(times))))
        return;
    finding.oneOffCost = std::min(most, finding.cost.value_or(0));
    finding.title = msg("%1, but only once").with(finding.title);
    finding.measured =
        joined({finding.measured, msg("It is a one-off: %1 of it lies in step #%2, and is not counted as a gain.")
                                      .with(durationText(finding.oneOffCost), number.value_or(0))},
               " ");
}

Message CaptureFacts::advice(const Message& general, const Message& ofTorchNpu) const
{
    return traits.isTorchNpu() ? joined({general, ofTorchNpu}, " ") : general;
}

Message durationText(Nanos duration)
{
    return verbatim(formatDuration(duration));
}

Message shareText(double share)
{
    if (share > 0 && share < 0.001)
        return msg("under 0.1%");

    std::string text = formatShare(share);
    if (text.ends_with(".0%"))
        text.erase(text.size() - 3, 2);
    return verbatim(text);
}

Message bandwidthText(double gigabytesPerSecond)
{
    return verbatim(formatQuantity(gigabytesPerSecond, "GB/s"));
}

} // namespace faultline::performance
