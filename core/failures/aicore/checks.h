#pragma once

#include "core/failures/aicore/fault_context.h"

namespace faultline {

/// Each `detail` is a clause, to follow a colon.
Check checkAccumulator(const FaultContext& suspect);
Check checkAddresses(const FaultContext& suspect);
Check checkArguments(const FaultContext& suspect);
Check checkAtomicOverflow(const FaultContext& suspect);
Check checkBarrier(const FaultContext& suspect);
Check checkBlockDim(const FaultContext& suspect);
Check checkIndices(const FaultContext& suspect);
Check checkInputValues(const FaultContext& suspect);
Check checkProgramCounter(const FaultContext& suspect);

std::vector<Check> allChecks(const FaultContext& suspect);

} // namespace faultline
