#pragma once

#include "core/case/file/case.h"
#include "core/failures/diagnosis.h"

namespace faultline::workspace {

/// The rank of each process id, as far as the profiles and the failures tell. An id that two ranks have, as on two
/// hosts, is left out.
std::map<std::int64_t, std::int64_t> ranksOfProcesses(const Case& source, const failures::Diagnosis& diagnosis);

} // namespace faultline::workspace
