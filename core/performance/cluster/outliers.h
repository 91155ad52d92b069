#pragma once

#include "core/performance/cluster/cluster.h"

namespace faultline::performance {

/// Sets `ClusterRank::outliers`.
void markOutliers(std::vector<ClusterRank>& ranks);

/// The places of the measured ranks, as sets of peers.
std::vector<std::vector<std::size_t>> peerSetsOf(const std::vector<ClusterRank>& ranks);

/// The places in the order of their distance from the set's median, over all parts of the step.
std::vector<std::size_t> mostTypicalFirst(const std::vector<ClusterRank>& ranks, std::vector<std::size_t> peers);

} // namespace faultline::performance
