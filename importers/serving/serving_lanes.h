#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/serving/request_assembly.h"

namespace faultline::importers {

/// A lane with the batches of each scheduler.
void addBatchLanes(const performance::ServingTrace& trace, CaptureBuilder& builder);

/// The spans of each thread, and the gauges of each process as counters.
void addProcessLanes(const std::vector<ServingEvents>& parts, GaugeSeries gauges, CaptureBuilder& builder);

} // namespace faultline::importers
