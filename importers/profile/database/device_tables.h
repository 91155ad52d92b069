#pragma once

#include "importers/profile/database/connections.h"
#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// Reads `TASK`, the tables that describe its rows, and `COMMUNICATION_OP`. Kernels, collectives and their steps go
/// onto lanes. The other tasks are left in `connections`.
void readDeviceTables(const DbContext& context, Connections& connections, const Workers& workers);

} // namespace faultline::importers
