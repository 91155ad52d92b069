#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/failure/failure.h"

namespace faultline::failures {

constexpr const char* unrecognisedKind = "unrecognised";

/// What has a name already.
struct NamedEvidence {
    std::span<const Failure> faults;
    std::span<const Clue* const> causes;
    std::span<const Clue* const> waits; ///< They only tell of waiting for another rank.
};

/// The errors that no rule names and that repeat no named failure. Each log gives its first specific one, and logs that
/// tell the same give one problem together.
std::vector<Failure> unrecognisedProblemsOf(const EvidenceIndex& index, const NamedEvidence& named);

} // namespace faultline::failures
