#pragma once

#include "core/document/answer.h"
#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::performance {

/// Its first finding is the bottleneck.
document::Answer judgeKernel(const KernelProfile& profile);

/// Null if the profile does not tell it.
const document::Answer::Finding* bottleneckOf(const document::Answer& answer);

} // namespace faultline::performance
