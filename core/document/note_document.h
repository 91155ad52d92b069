#pragma once

#include "core/case/model/note.h"
#include "core/document/document.h"

#include <ctime>
#include <span>

namespace faultline::document {

/// The note with its byline, and a button that edits it.
Card cardOfNote(const Note& note);
void addNoteCards(Document& document, std::span<const Note> notes);

/// "Note 3 · li · 2025-05-08 09:56 UTC"
Message bylineOf(const Note& note);
/// In UTC.
std::tm calendarOf(Nanos moment);
/// In UTC, to the minute.
std::string formatDate(Nanos moment);

} // namespace faultline::document
