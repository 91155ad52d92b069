#pragma once

#include "importers/profile/database/connections.h"
#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// Adds every flow: operator to launch to kernel, through the task queue, forward to backward, and MSTX. The plain
/// tasks go onto their lanes too.
void linkSlices(const DbContext& context, const Connections& connections, const Workers& workers);

} // namespace faultline::importers
