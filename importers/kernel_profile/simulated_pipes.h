#pragma once

#include "core/case/building/capture_builder.h"
#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::importers {

/// Works out the time of each core and how busy its pipes are, from the lanes of the simulator's trace. It leaves what
/// is known already.
void measureSimulatedPipes(CaptureBuilder& builder, performance::KernelProfile& profile);

} // namespace faultline::importers
