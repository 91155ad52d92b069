#pragma once

#include "core/case/query/open_case.h"
#include "core/performance/snapshots/memory_stacks.h"

namespace faultline::performance {

/// The place of an event in its history, from 0. A state "at" an event is the one after it.
using EventIndex = std::int64_t;

constexpr EventIndex beforeHistory = -1;
constexpr EventIndex afterHistory = INT64_MAX;

enum class MemoryAction : std::uint8_t {
    Alloc,
    FreeRequested,
    FreeCompleted,
    SegmentAlloc,
    SegmentFree,
    SegmentMap,
    SegmentUnmap,
    OutOfMemory,
    Snapshot,
    Workspace,
    Other
};

/// As PyTorch spells it.
std::string_view nameOfMemoryAction(MemoryAction action);

struct MemoryEvent {
    MemoryAction action = MemoryAction::Other;
    std::uint32_t stack = 0;
    std::int64_t address = 0;
    std::int64_t bytes = 0;
    std::int64_t stream = 0;
};

struct MemoryBlock {
    std::int64_t address = 0;
    std::int64_t bytes = 0;
    std::int64_t requested = 0;
    std::uint32_t stack = 0;
    EventIndex allocatedAt = beforeHistory;
    EventIndex releasedAt = afterHistory; ///< By its tensor.
    EventIndex freedAt = afterHistory;    ///< For use by others, which may wait for another stream.

    bool isAllocatedAt(EventIndex event) const { return allocatedAt <= event && event < releasedAt; }

    bool isActiveAt(EventIndex event) const { return allocatedAt <= event && event < freedAt; }
};

/// Memory that the allocator has taken from the driver.
struct MemorySegment {
    std::int64_t address = 0;
    std::int64_t bytes = 0;
    std::int64_t stream = 0;
    std::string pool; ///< `small`, `large`, `workspace`, or `private` and the number of a graph's pool.
    bool isExpandable = false;

    std::int64_t end() const { return address + bytes; }
};

/// All that is known about one allocator.
struct AllocatorHistory {
    std::int64_t id = 0;
    std::string file;
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> pid;
    std::string pool; ///< Only memscope has one, such as `PTA` or `HAL`. It knows no segments.
    bool isOnGpu = false;

    std::shared_ptr<const std::vector<MemoryStack>> stacks; ///< The first is empty, and the last stands for workspaces.
    std::vector<MemoryEvent> events;
    std::vector<Nanos> times;                            ///< Of the events, if all have one.
    std::map<EventIndex, std::int64_t> freeAtOom;        ///< What the driver had left.
    std::map<EventIndex, std::int64_t> reportedReserved; ///< By memscope.
    std::vector<MemorySegment> finalSegments;

    // From the replay.
    std::vector<MemoryBlock> blocks;
    std::vector<std::int64_t> allocated; ///< At each event.
    std::vector<std::int64_t> reserved;  ///< Likewise. Empty if it is not known.
    std::optional<EventIndex> peak;      ///< The first event with the most allocated. Nothing without a history.
    std::int64_t unmatchedCount = 0;     ///< Allocations that neither end nor are there at the end.

    /// Without events, the state at `beforeHistory` is the final one.
    EventIndex lastEvent() const { return std::ssize(events) - 1; }

    const MemoryStack& stackOf(std::uint32_t stack) const { return stacks->at(stack); }

    std::int64_t allocatedAt(EventIndex event) const;
    Message title() const;
};

/// Computed once.
const std::vector<AllocatorHistory>& allocatorsOf(const OpenCase& openCase, Progress& progress);

/// As `formatBytes`.
std::string sizeText(std::int64_t bytes);

} // namespace faultline::performance
