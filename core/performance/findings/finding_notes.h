#pragma once

#include "core/case/model/note.h"
#include "core/performance/findings/findings.h"

#include <span>

namespace faultline::performance {

/// Nothing if the case no longer has that finding.
std::optional<std::size_t> findFinding(const Findings& findings, const NoteAnchor& anchor);
std::vector<Note> notesOnFinding(std::span<const Note> notes, const Findings& findings, std::size_t finding);

} // namespace faultline::performance
