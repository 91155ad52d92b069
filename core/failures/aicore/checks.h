#pragma once

#include "core/failures/aicore/suspect.h"

namespace faultline {

/// Each `detail` is a clause, to follow a colon.
Check checkAccumulator(const Suspect& suspect);
Check checkAddresses(const Suspect& suspect);
Check checkArguments(const Suspect& suspect);
Check checkAtomicOverflow(const Suspect& suspect);
Check checkBarrier(const Suspect& suspect);
Check checkBlockDim(const Suspect& suspect);
Check checkIndices(const Suspect& suspect);
Check checkInputValues(const Suspect& suspect);
Check checkProgramCounter(const Suspect& suspect);

std::vector<Check> allChecks(const Suspect& suspect);

} // namespace faultline
