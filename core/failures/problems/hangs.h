#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/failure/failure.h"

#include <span>

namespace faultline::failures {

/// The collectives that timed out. `failures` are the other problems, which may have caused them.
std::vector<Failure> hangsOf(const EvidenceIndex& index, const Catalogue& catalogue, std::span<const Failure> faults,
                             const std::vector<Failure>& failures);

} // namespace faultline::failures
