#pragma once

#include "core/performance/cluster/cluster.h"

namespace faultline::performance {

/// The stage of a run that computes longest, against the others.
struct HeavyStage {
    std::int64_t stage = 0;
    std::int64_t lightest = 0;
    Nanos computing = 0;                  ///< In a step.
    Nanos usual = 0;                      ///< The mean of the other stages.
    const ClusterRank* example = nullptr; ///< With kernels of its own, if any rank of the stage has them.
    const ClusterRank* lightExample = nullptr;
};

/// Nothing without whole data on two stages.
std::optional<HeavyStage> heavyStageOf(const Cluster& cluster, std::size_t run);

/// The kernels by type and shape on which the heavy stage spends more in a step than the lightest, the largest first.
Table heavyKernelTable(const OpenCase& openCase, const std::optional<HeavyStage>& heavy, Progress& progress);

/// The mean step of each stage of the main run.
Table stageTable(const Cluster& cluster);

Message noPipelineNote();

} // namespace faultline::performance
