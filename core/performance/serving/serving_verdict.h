#pragma once

#include "core/document/answer.h"
#include "core/performance/serving/serving_trace.h"

namespace faultline::performance {

/// What made the slowest requests slow.
document::Answer judgeServing(const ServingTrace& trace);

} // namespace faultline::performance
