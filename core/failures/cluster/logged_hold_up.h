#pragma once

#include "core/failures/cluster/hold_up.h"
#include "core/failures/cluster/logged_waits.h"

namespace faultline::failures {

/// Whom HCCL's lines alone point at.
HoldUp holdUpInLogs(Job& job, const LoggedWaits& waits);

} // namespace faultline::failures
