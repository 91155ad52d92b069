#pragma once

#include "core/case/blocks/dataset.h"

namespace faultline::performance {

// What a case keeps of memory snapshots and of memscope's dumps. `allocator` tells those of one source apart.

/// Importers refuse larger sizes and addresses, so that no sum overflows.
constexpr std::int64_t largestMemoryBlock = std::int64_t{1} << 40;
constexpr std::int64_t highestMemoryAddress = std::int64_t{1} << 60;

/// One row for each device of a snapshot, and for each process, device and pool of memscope.
DatasetSchema allocatorSchema();

/// The history, in its order.
DatasetSchema memoryEventSchema();

/// The blocks at the end of the history, free ones too. Those of memscope have no segment.
DatasetSchema finalBlockSchema();

/// Frames as `file:line name`, one to a line, the innermost first.
DatasetSchema memoryStackSchema();

/// What CANN's components hold beside PyTorch's allocator.
DatasetSchema memoryComponentSchema();

} // namespace faultline::performance
