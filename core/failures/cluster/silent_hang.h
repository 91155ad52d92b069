#pragma once

#include "core/base/table.h"
#include "core/failures/cluster/hold_up.h"

namespace faultline::failures {

/// A job that has stopped without an error, as files taken from the running job show it.
struct SilentHang {
    HoldUp holdUp;
    WaitGraph graph;
    std::set<ProcessId> waiters;
    Table ranks; ///< Ranks that are at the same place share a row.
    std::vector<Message> missing;
    std::vector<Message> doubts; ///< They lower the confidence.
};

/// From flight recorders and HCCL's status files. Nothing if no rank waits in them.
std::optional<SilentHang> hangInRecords(Job& job);

/// From Python stacks. Nothing unless two ranks or more have one, and they stand still.
std::optional<SilentHang> hangInStacks(Job& job);

} // namespace faultline::failures
