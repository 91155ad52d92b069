#pragma once

#include "core/failures/catalogue/catalogue.h"
#include "core/failures/cluster/logged_waits.h"
#include "core/failures/cluster/silent_hang.h"

namespace faultline::failures {

/// Makes one failure of all that are of one kind and only tell of waiting: a thousand victims are one line. Adds the
/// failed collectives and connections that no signature has named.
std::vector<Failure> joinedWaitFailures(std::vector<Failure> victims, const Job& job, const LoggedWaits& waits,
                                        const Catalogue& catalogue);

/// Words the failure of a collective or a connection by who held it up, and gives a collective its table of ranks.
/// `failed` have an error of their own.
void explainWait(Failure& failure, const Job& job, const LoggedWaits& waits, const HoldUp& holdUp,
                 const std::set<ProcessId>& failed);

Failure failureOfSilentHang(const SilentHang& hang, const HoldUp& holdUp, const Job& job);

} // namespace faultline::failures
