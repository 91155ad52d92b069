#pragma once

#include "core/case/query/open_case.h"

namespace faultline::performance {

// What the Overview says about speed takes a pass over every rank. So it is kept in `OpenCase::resultFolder`, under a
// key of the case's sources and of this program's rules. The case itself holds facts only.

/// Changes with any code that a verdict may rest on. The build computes it.
const char* rulesVersion();

/// Gives the open case the cluster, the summary and the findings of an earlier opening. Returns whether they were
/// there.
bool restoreOverview(const OpenCase& openCase, const std::string& rules = rulesVersion());

/// Computes what is missing of the three, and keeps them. A folder that cannot be written is passed over.
void storeOverview(const OpenCase& openCase, Progress& progress, const std::string& rules = rulesVersion());

} // namespace faultline::performance
