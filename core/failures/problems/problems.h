#pragma once

#include "core/failures/failure/failure.h"

namespace faultline {

/// The failures that are no AI Core faults: one for each kind and process, and one for each group that hung.
std::vector<Failure> problemsOf(const EvidenceIndex& around, std::span<const Failure> faults);

/// A problem of a kind of the `problems` table, from the lines that show it.
Failure problemFrom(const std::string& kind, const std::vector<const Clue*>& signs);

/// The collectives that timed out. `failures` are the other problems, which may have caused them.
std::vector<Failure> hangsOf(const EvidenceIndex& around, std::span<const Failure> faults,
                             const std::vector<Failure>& failures);

} // namespace faultline
