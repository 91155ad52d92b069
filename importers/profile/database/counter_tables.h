#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// One job for each table of sampled counters.
TableJobs counterJobs(const DbContext& context);

} // namespace faultline::importers
