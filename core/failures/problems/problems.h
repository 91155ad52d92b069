#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/failure/failure.h"

#include <span>

namespace faultline::failures {

/// The failures that are no AI Core faults: one for each kind and process, and one for each group that hung.
std::vector<Failure> problemsOf(const EvidenceIndex& index, const Catalogue& catalogue,
                                std::span<const Failure> faults);

} // namespace faultline::failures
