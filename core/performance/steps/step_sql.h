#pragma once

#include "core/case/query/open_case.h"
#include "core/case/query/sql/sql_session.h"

namespace faultline::performance {

/// Gives the table `step` the figures of the step breakdown.
void addStepFigures(SqlSession& session, const OpenCasePointer& openCase);

} // namespace faultline::performance
