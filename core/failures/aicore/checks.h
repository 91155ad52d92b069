#pragma once

#include "core/failures/aicore/fault_context.h"

namespace faultline::failures {

/// Each `detail` is a clause, to follow a colon.
Check checkAccumulator(const FaultContext& context);
Check checkAddresses(const FaultContext& context);
Check checkArguments(const FaultContext& context);
Check checkAtomicOverflow(const FaultContext& context);
Check checkBarrier(const FaultContext& context);
Check checkBlockDim(const FaultContext& context);
Check checkIndices(const FaultContext& context);
Check checkInputValues(const FaultContext& context);
Check checkProgramCounter(const FaultContext& context);

std::vector<Check> allChecks(const FaultContext& context);

} // namespace faultline::failures
