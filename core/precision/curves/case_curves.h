#pragma once

#include "core/case/blocks/dataset.h"
#include "core/case/query/open_case.h"
#include "core/precision/curves/log_alarms.h"
#include "core/precision/curves/training_run.h"

namespace faultline::precision {

/// The points of files that are no logs, in the order in which they were written: `run`, `key`, `step`, `value`.
DatasetSchema curvePointSchema();

struct CaseCurves {
    std::vector<TrainingRun> runs; ///< That with most points of loss comes first.
    std::vector<LogAlarm> alarms;
};

/// Computed once. The curves of logs are read from their stored text, so that any saved case has them.
const CaseCurves& curvesOf(const OpenCase& openCase, Progress& progress);

/// Quick, and true for any case with logs.
bool mayHaveCurves(const Case& source);

} // namespace faultline::precision
