#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/failure/failure.h"

#include <span>

namespace faultline::failures {

/// The failures in the job's own logs that are no AI Core faults: one for each kind and process, in the order of their
/// lines. The timeouts of collectives are among them, if a signature names them.
std::vector<Failure> problemsOf(const EvidenceIndex& index, const Catalogue& catalogue,
                                std::span<const Failure> faults);

} // namespace faultline::failures
