#pragma once

#include "core/base/table.h"
#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"

namespace faultline::performance {

/// What one rank of each stage does during one step: the passes of its micro-batches, and its waiting between them.
/// The scope's rank is taken for its stage.
Table scheduleTable(const OpenCase& openCase, const Scope& scope, Progress& progress);

} // namespace faultline::performance
