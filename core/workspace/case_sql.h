#pragma once

#include "core/case/query/open_case.h"
#include "core/case/query/sql/sql_session.h"
#include "core/failures/diagnosis.h"

#include <memory>

namespace faultline::workspace {

/// SQL over a case with what is worked out on reading: every view of every analysis, the faults and the notes. A view
/// is computed when a query first reads its table, with all its rows.
std::unique_ptr<SqlSession> openSql(const OpenCasePointer& openCase, const failures::Diagnosis& diagnosis);

} // namespace faultline::workspace
