#pragma once

#include "core/case/query/open_case.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// Where the time of a job goes, at a glance.
struct JobSummary {
    std::vector<StepRow> ranks;  ///< The mean step of each.
    std::optional<StepRow> mean; ///< Of those that ran on a device. It is named as the first of them is.
    Table kernels;               ///< The types that take most time on that first one.

    /// "A step spans 120 ms on the device: 60% computing, ..." Empty without a mean.
    Message describeStep() const;
};

JobSummary summarizeJob(const OpenCase& openCase, Progress& progress);

/// The same, computed once.
inline const JobSummary& jobSummaryOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<JobSummary>(progress, [&] { return summarizeJob(openCase, progress); });
}

} // namespace faultline::performance
