#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// `PYTORCH_CALLCHAINS` by id, each chain as one text with the innermost frame first.
IdIndex<StringId> readCallStacks(const DbContext& context);

} // namespace faultline::importers
