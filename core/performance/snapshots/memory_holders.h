#pragma once

#include "core/performance/snapshots/allocator_history.h"

namespace faultline::performance {

/// Blocks that count for the same line or module.
struct MemoryHolder {
    Message name;
    std::int64_t bytes = 0;
    std::int64_t blockCount = 0;
    std::int64_t largestBlock = 0;
    std::uint32_t stack = 0; ///< Of the largest block.
};

enum class HolderKind : std::uint8_t { Stack, Line, Module };

/// Of the blocks that pass the test, the largest holder first.
std::vector<MemoryHolder> holdersAmong(const AllocatorHistory& history, HolderKind kind,
                                       const std::function<bool(const MemoryBlock&)>& isWanted);

std::vector<MemoryHolder> holdersAt(const AllocatorHistory& history, HolderKind kind, EventIndex event);

/// What rises from each step to the next.
struct MemoryGrowth {
    struct Grower {
        std::uint32_t stack = 0;
        std::int64_t bytes = 0; ///< From the first of the steps to the last.
    };

    std::vector<EventIndex> steps; ///< The same moment of each. Empty if the history shows no repeated steps.
    std::vector<Grower> growers;   ///< The largest first.

    std::int64_t totalBytes() const;

    std::int64_t perStep(std::int64_t bytes) const { return bytes / (std::ssize(steps) - 1); }
};

MemoryGrowth growthOf(const AllocatorHistory& history);

} // namespace faultline::performance
