#include "core/performance/efficiency/step_work.h"

#include <algorithm>

namespace faultline::performance {

std::optional<double> CaptureWork::mfu() const
{
    WorkSum all;
    Nanos time = 0;
    for (const auto& [step, work] : steps) {
        if (step.isRare || step.isCut)
            continue;
        all.add(work);
        time += step.stepTime.value_or(0);
    }
    return all.shareOfPeak(peak.teraflops, time);
}

std::vector<CaptureWork> workOfCaptures(const OpenCase& openCase, const Scope& scope, std::optional<double> chosenPeak,
                                        Progress& progress)
{
    const StepBreakdown& steps = stepsOf(openCase, progress);
    progress.setActivity(msg("Counting the operations"));
    return mapCaptures(openCase.source(), scope.capturesOf(openCase.source()), progress, [&](CaptureScan& scan) {
        CaptureWork capture{.jobRank = JobRank::of(scan.capture()), .peak = peakOfChip(scan, chosenPeak)};
        const std::span<const StepRow> rows = steps.rowsOf(capture.jobRank);
        for (const StepRow& row : rows)
            capture.steps.emplace_back(row, WorkSum());

        KernelWorks works(scan);
        forEachKernelBlock(scan, TimeRange::everything(), [&](std::span<const Kernel> kernels) {
            for (const Kernel& kernel : kernels) {
                if (const StepRow* row = stepAt(rows, scan.capture().tracks[kernel.track].device, kernel.time.begin))
                    capture.steps[static_cast<std::size_t>(row - rows.data())].second.add(works.of(kernel),
                                                                                          kernel.time.length());
            }
        });
        std::erase_if(capture.steps, [&](const auto& step) { return !scope.has(capture.jobRank, step.first.step); });
        return capture;
    });
}

std::vector<Message> notesOnWork(std::span<const CaptureWork> captures)
{
    for (const CaptureWork& capture : captures) {
        WorkSum all;
        for (const auto& [step, work] : capture.steps)
            all.add(work);
        if (all.flops == 0)
            continue;

        std::vector<Message> notes = {capture.peak.origin};
        if (capture.peak.teraflops && !all.shareOfPeak(capture.peak.teraflops, all.flopsTime))
            notes.push_back(msg("The kernels would be faster than that peak, so either it is too low, or their shapes "
                                "hold padding. An MFU above 100% is left out."));
        if (all.isCausal)
            notes.push_back(msg("Attention with a mask of 2048 × 2048 is taken to be causal, and its backward pass to "
                                "cost 2.5 times its forward pass."));
        return notes;
    }
    return {msg("No operations could be counted. That needs the shapes of the kernels, which the Ascend profiler "
                "records from Level1. Those of a GPU are not counted.")};
}

} // namespace faultline::performance
