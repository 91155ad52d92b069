#pragma once

#include "core/performance/cluster/cluster.h"
#include "core/performance/findings/findings.h"
#include "core/performance/job/job_summary.h"

#include <string>

namespace faultline::performance {

struct Overview {
    Cluster cluster;
    JobSummary summary;
    Findings findings;
};

/// Only the program that wrote it can read it.
std::string encodeOverview(const Overview& overview);
Overview decodeOverview(std::string_view bytes);

} // namespace faultline::performance
