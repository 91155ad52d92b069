#pragma once

#include "core/performance/cluster/cluster.h"
#include "core/performance/findings/findings.h"

namespace faultline::performance {

/// Gives each finding that has no picture yet one from the step figures of its rank.
void addEvidence(std::vector<Finding>& findings, const Cluster& cluster);

/// Where the stages of a pipeline compute for very different times, its waiting is put down to the heaviest stage.
/// That lowers the finding's cost.
void blameHeavyStages(std::vector<Finding>& findings, const Cluster& cluster);

} // namespace faultline::performance
