#pragma once

#include "core/performance/snapshots/allocator_history.h"

namespace faultline::performance {

/// An NPU adds 32 bytes to each request before it rounds; a GPU and an Ascend 950 do not. Positive if more of these
/// blocks speak for it than against it.
std::int64_t votesForPadding(std::span<const MemoryBlock> blocks);

/// Takes the final blocks in `history.blocks`, and fills in all that the history marks as coming from the replay.
void replayHistory(AllocatorHistory& history, bool padsRequests);

/// A segment at one event, with the blocks that are active in it, by address.
struct SegmentState {
    MemorySegment segment;
    std::vector<const MemoryBlock*> blocks;
    std::int64_t activeBytes = 0;
    std::int64_t largestFree = 0;

    std::int64_t freeBytes() const { return segment.bytes - activeBytes; }
};

/// By address.
std::vector<SegmentState> segmentsAt(const AllocatorHistory& history, EventIndex event);

} // namespace faultline::performance
