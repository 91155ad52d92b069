#pragma once

#include "core/performance/cluster/cluster.h"
#include "core/performance/findings/findings.h"

namespace faultline::performance {

/// Gives each finding that has no picture yet one from the step figures of its rank.
void addEvidence(std::vector<Finding>& findings, const Cluster& cluster);

} // namespace faultline::performance
