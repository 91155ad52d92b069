#pragma once

#include "core/document/figure.h"
#include "core/performance/snapshots/allocator_history.h"

namespace faultline::performance {

/// The blocks over time, stacked by module, under the curves of allocated and reserved memory.
document::StepPlot plotOfAllocator(const AllocatorHistory& history);

/// One line for each of the largest segments.
document::BoxPlot plotOfSegments(const AllocatorHistory& history, EventIndex event);

/// The largest of these blocks, each from its allocation to its release, at the height of its address.
document::BoxPlot plotOfLifetimes(const AllocatorHistory& history, std::span<const MemoryBlock* const> largestFirst,
                                  EventIndex first, EventIndex last);

} // namespace faultline::performance
