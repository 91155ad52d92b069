#pragma once

#include "core/chips/history/records.h"

namespace faultline::chips {

/// The lists are oldest first. It goes by their order alone, so a stored assessment does not age.
/// `failuresOfHost` are the tests of its host that failed on a chip that is not known.
Assessment assess(const std::vector<StressRun>& runs, const std::vector<PastFault>& faults,
                  const std::vector<StressRun>& failuresOfHost = {});

/// What to do about a voltage that a test has left changed.
Message voltageAdvice(const StressRun& run);

/// The last one that left the voltage changed, unless a later one shows it restored. Else null.
const StressRun* unrestoredRunAmong(const std::vector<StressRun>& runs);

} // namespace faultline::chips
