#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// One job for each table of sampled counters. They may run side by side.
std::vector<std::function<void()>> counterJobs(const DbContext& context);

} // namespace faultline::importers
