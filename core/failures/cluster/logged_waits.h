#pragma once

#include "core/failures/cluster/wait_graph.h"

#include <map>
#include <set>

namespace faultline::failures {

/// A process's first failed collective or connection.
struct LoggedWait {
    Clue fields; ///< Those of its lines, which HCCL prints in parts, merged.
    std::vector<const Clue*> lines;
    std::string group;
    std::optional<Nanos> clock; ///< As `Job::commonClock`.

    bool isCollective() const { return fields.kind == ClueKind::FailedCollective; }

    /// Such as `AllReduce`. Empty for a connection.
    std::string operation() const;
};

/// All that HCCL's lines say about who waited.
struct LoggedWaits {
    std::map<ProcessId, LoggedWait> first;
    std::vector<const Clue*> resendErrors; ///< RoCE has given up on a peer.
    WaitGraph graph;

    std::optional<Nanos> firstClock() const;
};

/// Adds the peers whose logs are absent to the job. `victims` have reported that they waited, but perhaps not for whom.
LoggedWaits loggedWaitsOf(Job& job, const std::set<ProcessId>& victims);

} // namespace faultline::failures
