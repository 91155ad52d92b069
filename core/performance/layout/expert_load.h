#pragma once

#include "core/base/table.h"
#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"

#include <map>

namespace faultline::performance {

/// One rank's part in one layer of experts, summed over the steps.
struct LayerLoad {
    Nanos computing = 0;  ///< In grouped matmuls.
    Nanos exchanging = 0; ///< In the dispatch or all-to-all before them, with its waiting.
    std::optional<SliceId> example;
};

/// A layer goes by its place in the step, so in training those of the backward pass follow.
struct ExpertLoads {
    std::map<JobRank, std::vector<LayerLoad>> ranks; ///< Only those with experts.
};

/// Computed once.
const ExpertLoads& expertLoadsOf(const OpenCase& openCase, Progress& progress);

Table expertTable(const OpenCase& openCase, const Scope& scope, Progress& progress);

} // namespace faultline::performance
