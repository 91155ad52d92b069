#include "core/performance/job/job_summary.h"

#include "core/base/units.h"
#include "core/performance/operators/kernel_tables.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

Message JobSummary::describeStep() const
{
    if (!mean)
        return {};

    const Nanos span = *mean->deviceSpan();
    const auto share = [span](Nanos part) { return readable(ratioCell(part, span), ColumnType::Share); };
    const Message pattern =
        mean->step
            ? msg("A step spans %1 on the device: %2 computing, %3 communication that is not overlapped, %4 free.")
            : msg("The capture spans %1 on the device: %2 computing, %3 communication that is not overlapped, %4 "
                  "free.");

    std::vector<Message> sentences = {
        pattern.with(formatDuration(span), share(*mean->computing), share(*mean->notOverlapped), share(*mean->free))};
    if (mean->leadIn > span / 100)
        sentences.push_back(msg("Preparing takes %1 before that.").with(formatDuration(*mean->leadIn)));
    return joined(sentences, " ");
}

JobSummary summarizeJob(const OpenCase& openCase, Progress& progress)
{
    JobSummary summary{meanSteps(stepsOf(openCase, progress), {})};
    std::vector<const StepRow*> measured;
    for (const StepRow& row : summary.ranks) {
        if (row.deviceSpan() > 0)
            measured.push_back(&row);
    }
    if (!measured.empty())
        summary.mean = meanOf(measured);

    constexpr std::size_t maxKernelTypes = 100;
    const JobRank first = measured.empty() ? JobRank() : measured.front()->jobRank;
    summary.kernels =
        kernelGroupTable(openCase, KernelGrouping::Type, {first.rank, first.capture}, progress, maxKernelTypes).table;
    return summary;
}

} // namespace faultline::performance
