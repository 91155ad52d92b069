#pragma once

#include "core/case/model/note.h"
#include "core/case/query/log_lines.h"
#include "core/failures/diagnosis.h"
#include "core/failures/failure_anchors.h"
#include "core/performance/findings/finding_notes.h"
#include "core/performance/findings/findings.h"

namespace faultline::workspace {

/// A moment if the range has no length.
NoteAnchor anchorOfTime(const Case& source, const ClockedRange& time);
NoteAnchor anchorOfSlice(const Case& source, SliceId id);
NoteAnchor anchorOfSlice(const Case& source, const Slice& slice, const std::string& name);
NoteAnchor anchorOfFinding(const Case& source, const performance::Finding& finding);
NoteAnchor anchorOfLine(const LogLine& line);

// These find nothing if the case no longer holds the subject.

/// By its origin; after a move or a merge, by its rank and time.
std::optional<CaptureId> findCapture(const Case& source, const NoteAnchor& anchor);

/// It reads blocks.
std::optional<Slice> findSlice(const Case& source, const NoteAnchor& anchor);

bool isAnchoredTo(const NoteAnchor& anchor, const Case& source, const Slice& slice, const std::string& name);

/// Lines may move with a new import, so their text counts. Only one that may repeat goes by its number too.
bool isAnchoredTo(const NoteAnchor& anchor, const LogLine& line);

/// The nearest line of its file that has its text.
std::optional<LogLine> findLine(const Case& source, const LogIndex& logs, const NoteAnchor& anchor,
                                const Progress& progress);

} // namespace faultline::workspace
