#pragma once

#include "core/failures/diagnosis.h"

namespace faultline {

/// The failures that are no AI Core faults: one for each kind and process, and one for each group that hung.
std::vector<Problem> problemsOf(const EvidenceIndex& around, const std::vector<DiagnosedFault>& faults);

/// A problem of a kind of the `problems` table, from the lines that show it.
Problem problemFrom(const std::string& kind, const std::vector<const Clue*>& signs);

/// The collectives that timed out. `failures` are the other problems, which may have caused them.
std::vector<Problem> hangsOf(const EvidenceIndex& around, const std::vector<DiagnosedFault>& faults,
                             const std::vector<Problem>& failures);

} // namespace faultline
