#pragma once

#include "core/case/query/sql/sql_session.h"
#include "core/failures/diagnosis.h"

namespace faultline {

/// SQL over a case with what is worked out on reading: the figures of steps, the faults and the notes.
std::unique_ptr<SqlSession> openSql(const CasePointer& source, const Diagnosis& diagnosis);

} // namespace faultline
