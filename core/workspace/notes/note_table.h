#pragma once

#include "core/case/file/case.h"
#include "core/case/model/note.h"
#include "core/document/note_document.h"

namespace faultline::workspace {

/// "Slice MatMul at 12.400 ms, rank 3". Times count from the start of the case.
Message describeAnchor(const Case& source, const NoteAnchor& anchor);

/// What `note list` prints, and SQL offers as `note`.
Table noteTable(const Case& source, std::span<const Note> notes);

} // namespace faultline::workspace
