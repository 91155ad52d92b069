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
