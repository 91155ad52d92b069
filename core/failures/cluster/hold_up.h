#pragma once

#include "core/failures/cluster/wait_graph.h"

#include <span>

namespace faultline::failures {

/// Why ranks wait, and for whom.
struct HoldUp {
    std::string reason; ///< As in `diagnose --json`. Empty if the evidence does not tell.
    std::vector<ProcessId> culprits;
    Message clause; ///< It completes "... because".
    Confidence confidence = Confidence::Likely;
    std::vector<LogLine> evidence;
};

/// "Rank 3 (worker-0, device 3)", or for several "Ranks 3-4, 7".
Message titleOfProcesses(const Job& job, std::span<const ProcessId> processes);

/// By the ends of the graph that are stuck or have diverged, or by its circle.
HoldUp holdUpAmongWaiters(const Job& job, const WaitGraph& graph, const WaitGraph::Ends& ends);

} // namespace faultline::failures
