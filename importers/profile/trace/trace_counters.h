#pragma once

#include "importers/profile/trace/trace_plan.h"

namespace faultline::importers {

/// Makes a lane of each series. Kineto's `[memory]` events give the allocator's totals.
void placeTraceCounters(RawTrace& trace, const TracePlan& plan, CaptureBuilder& builder, std::size_t threads);

} // namespace faultline::importers
