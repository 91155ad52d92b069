#pragma once

#include "core/performance/snapshots/allocator_history.h"

namespace faultline::performance {

/// A request that the allocator could not serve.
struct FailedAllocation {
    EventIndex event = beforeHistory;
    std::int64_t bytes = 0;
    std::optional<std::int64_t> stream;
    std::optional<std::int64_t> deviceFree;
    std::optional<std::int64_t> capacity; ///< Of the device. Only a log tells it.
    std::uint32_t stack = 0;
    bool isSurvived = false; ///< The program went on to allocate.
};

/// The last one of the history, completed by the log line with the same figures. That line alone serves for a snapshot
/// without a history.
std::optional<FailedAllocation> failedAllocationOf(const OpenCase& openCase, const AllocatorHistory& history,
                                                   Progress& progress);

} // namespace faultline::performance
