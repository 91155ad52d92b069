#pragma once

#include "core/document/answer.h"
#include "core/performance/snapshots/allocator_history.h"

namespace faultline::performance {

/// Why the allocator ran out, or else what grows and what holds its peak.
document::Answer judgeAllocator(const OpenCase& openCase, const AllocatorHistory& history, Progress& progress);

} // namespace faultline::performance
