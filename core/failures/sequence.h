#pragma once

#include "core/failures/diagnosis.h"

namespace faultline::failures {

/// Marks the first failure, those that probably follow from an earlier one, and the faults that share a signature.
/// The first is the root of its run. Consequences go by the logged times.
void putInSequence(Diagnosis& diagnosis);

} // namespace faultline::failures
