#pragma once

#include "importers/profile/database/db_context.h"

namespace faultline::importers {

/// For what a chip's other units report: `CCU`, which runs the steps of a 950's collectives, and `DPU_TASK`.
TableJobs unitJobs(const DbContext& context);

/// `SAMPLE_PMU_SUMMARY`. Each core gets one slice for all the time in which it was sampled.
void readCoreTotals(const DbContext& context);

} // namespace faultline::importers
