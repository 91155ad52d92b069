#include "core/document/note_document.h"

#include "core/base/calendar.h"
#include "core/base/time.h"

#include <fmt/chrono.h>

namespace faultline::document {

Card cardOfNote(const Note& note)
{
    const Action edit{.type = Action::Type::EditNote, .noteUid = note.uid};
    Card card{.type = Card::Type::Note,
              .colour = note.colour,
              .text = verbatim(note.text),
              .footer = {dim(bylineOf(note)), button(msg("Edit"), edit)}};
    if (note.anchor.kind == NoteKind::LogLine)
        card.facts = {{msg("Line"), verbatim(note.anchor.title)}};
    return card;
}

void addNoteCards(Document& document, std::span<const Note> notes)
{
    for (const Note& note : notes)
        document.add(cardOfNote(note));
}

Message bylineOf(const Note& note)
{
    std::vector<Message> parts = {note.id > 0 ? msg("Note %1").with(note.id) : msg("Not saved")};
    if (!note.author.empty())
        parts.push_back(verbatim(note.author));
    if (note.written != 0)
        parts.push_back(verbatim(formatDate(note.written)));
    return joined(parts, " · ");
}

std::tm calendarOf(Nanos moment)
{
    return calendarTimeOf(moment);
}

std::string formatDate(Nanos moment)
{
    return fmt::format("{:%F %R} UTC", calendarOf(moment));
}

} // namespace faultline::document
