#pragma once

#include "core/failures/cluster/hold_up.h"
#include "core/failures/cluster/logged_waits.h"
#include "core/failures/failure/root_cause.h"

namespace faultline::failures {

/// What has been found out about one run.
struct RunOutline {
    const Job& job;
    const LoggedWaits& waits;
    const WaitGraph& graph; ///< That which has led to the hold-up.
    const HoldUp& holdUp;
    std::set<ProcessId> waiters; ///< Besides those in `waits`.
    std::set<ProcessId> failed;
    std::vector<Message> doubts; ///< Those that files other than logs leave.
};

/// Puts it into words. One of the failures must be marked as the root, unless there are none.
RootCause rootCauseOf(const RunOutline& run, std::span<const Failure> failures);

/// By file. A file that several processes have written has its host alone.
std::map<std::string, Place> writersOfFiles(const Job& job);

} // namespace faultline::failures
