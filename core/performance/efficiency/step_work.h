#pragma once

#include "core/performance/efficiency/chip_peak.h"
#include "core/performance/efficiency/kernel_work.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// The work of one capture, step by step.
struct CaptureWork {
    JobRank jobRank;
    ChipPeak peak;
    std::vector<std::pair<StepRow, WorkSum>> steps;

    /// Over the time of all its usual steps.
    std::optional<double> mfu() const;
};

std::vector<CaptureWork> workOfCaptures(const OpenCase& openCase, const Scope& scope, std::optional<double> chosenPeak,
                                        Progress& progress);

/// The peak, and what the counts assume. Or what to record, if nothing could be counted.
std::vector<Message> notesOnWork(std::span<const CaptureWork> captures);

} // namespace faultline::performance
