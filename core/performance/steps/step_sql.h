#pragma once

#include "core/case/query/sql/sql_session.h"
#include "core/performance/job/performance.h"

namespace faultline {

/// Gives the table `step` the figures of the step breakdown.
void addStepFigures(SqlSession& session, const PerformancePointer& performance);

} // namespace faultline
