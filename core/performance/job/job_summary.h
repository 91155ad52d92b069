#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"
#include "core/document/document.h"
#include "core/performance/cluster/cluster.h"

namespace faultline::performance {

/// The kernel types that take most time on one rank.
struct JobSummary {
    JobRank jobRank; ///< The first of the main run that has kernels.
    Table kernels;
};

/// Computed once.
const JobSummary& jobSummaryOf(const OpenCase& openCase, Progress& progress);

/// The step time and its three parts, as means over the ranks. None if nothing ran on a device.
document::KeyFigures keyFiguresOf(const Cluster& cluster);

} // namespace faultline::performance
