#pragma once

#include "core/failures/diagnosis.h"

namespace faultline::failures {

/// Marks the first failure, those that probably follow from an earlier one, and the faults that share a signature.
/// It goes by the logged times, and so takes the hosts' clocks to agree.
void putInSequence(Diagnosis& diagnosis);

} // namespace faultline::failures
