#pragma once

#include "core/performance/operators/operator_views.h"

namespace faultline::performance {

/// For each type of kernel, or each operator of the host: its time on the ranks of the main run, where that differs
/// most within a pipeline stage first. `view` is `Type` or `Host`.
Table acrossRanksTable(const OpenCase& openCase, OperatorView view, MaybeNumber step, Progress& progress);

} // namespace faultline::performance
