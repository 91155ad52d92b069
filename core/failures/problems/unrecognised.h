#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/diagnosis.h"

namespace faultline {

constexpr const char* unrecognisedKind = "unrecognised";

/// The errors that no rule names and that repeat no named failure. Each log gives its first specific one, and logs that
/// tell the same give one problem together.
std::vector<Problem> unrecognisedProblemsOf(const EvidenceIndex& around, const std::vector<DiagnosedFault>& faults);

} // namespace faultline
