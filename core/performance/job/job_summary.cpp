#include "core/performance/job/job_summary.h"

#include "core/base/units.h"
#include "core/performance/operators/kernel_tables.h"

namespace faultline {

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

JobSummary summarizeJob(const Performance& performance, Progress& progress)
{
    JobSummary summary{meanSteps(performance.steps(progress), {})};
    std::vector<const StepRow*> measured;
    for (const StepRow& row : summary.ranks) {
        if (row.deviceSpan() > 0)
            measured.push_back(&row);
    }
    if (!measured.empty())
        summary.mean = meanOf(measured);

    constexpr std::size_t mostKernelTypes = 100;
    const Member first = measured.empty() ? Member() : measured.front()->member;
    summary.kernels =
        kernelGroupTable(performance, KernelGrouping::Type, {first.rank, first.capture}, progress, mostKernelTypes)
            .table;
    return summary;
}

} // namespace faultline
