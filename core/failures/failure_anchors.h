#pragma once

#include "core/case/model/note.h"
#include "core/failures/diagnosis.h"

#include <span>

namespace faultline::failures {

/// Failures are counted through the faults, and on through the other problems.
NoteAnchor anchorOfFailure(const Diagnosis& diagnosis, std::size_t failure);

std::optional<std::size_t> findFailure(const Diagnosis& diagnosis, const NoteAnchor& anchor);

std::vector<Note> notesOnFailure(std::span<const Note> notes, const Diagnosis& diagnosis, std::size_t failure);

} // namespace faultline::failures
