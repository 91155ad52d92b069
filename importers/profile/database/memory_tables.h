#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// Blocks of device memory: from `OP_MEMORY`, or from GE's `NPU_OP_MEM` where there is no framework to list them.
TableJob allocationJob(const DbContext& context);

} // namespace faultline::importers
