#pragma once

#include "core/case/building/capture_builder.h"

namespace faultline::importers {

/// Computes the Overlap Analysis lanes of each device that has kernels and lacks those lanes.
void addOverlapLanes(CaptureBuilder& builder, const Workers& workers);

} // namespace faultline::importers
