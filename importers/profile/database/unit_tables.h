#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// Reads what a chip's other units report: `CCU`, which runs the steps of a 950's collectives, `DPU_TASK`, and the
/// cores' totals in `SAMPLE_PMU_SUMMARY`.
void readUnitTables(const DbContext& context);

} // namespace faultline::importers
