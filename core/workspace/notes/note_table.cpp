#include "core/workspace/notes/note_table.h"

#include "core/base/path.h"
#include "core/base/units.h"
#include "core/workspace/notes/anchors.h"

#include <fmt/chrono.h>

namespace faultline::workspace {

namespace {

std::string colourName(std::uint32_t rgb)
{
    const auto known = std::ranges::find(noteColours(), rgb, &NoteColour::rgb);
    return known == noteColours().end() ? fmt::format("#{:06x}", rgb) : std::string(known->key);
}

Message describeTime(const Case& source, const NoteAnchor& anchor)
{
    const Nanos begin = anchor.time.value_or(TimeRange()).begin;
    const TimeRange profiled = source.time().value_or(TimeRange());
    const bool isNear = source.time() && profiled.touches({begin - 24 * oneHour, begin + 24 * oneHour});
    const std::string start = isNear ? fmt::format("{:.3f} ms", static_cast<double>(begin - profiled.begin) / 1e6)
                                     : fmt::format("{:%F %T} UTC", document::calendarOf(begin));
    return anchor.rank ? msg("%1, rank %2").with(start, *anchor.rank) : verbatim(start);
}

} // namespace

Message describeAnchor(const Case& source, const NoteAnchor& anchor)
{
    const Message sentence = anchor.sentence.empty() ? verbatim(anchor.title) : anchor.sentence;
    switch (anchor.kind) {
    case NoteKind::Case:
        return msg("The whole case");
    case NoteKind::Moment:
        return msg("Moment at %1").with(describeTime(source, anchor));
    case NoteKind::Range:
        return msg("Range of %1 from %2")
            .with(formatDuration(anchor.time.value_or(TimeRange()).length()), describeTime(source, anchor));
    case NoteKind::Slice:
        return msg("Slice %1 at %2").with(anchor.title, describeTime(source, anchor));
    case NoteKind::Finding:
        return msg("Finding: %1").with(sentence);
    case NoteKind::Fault:
    case NoteKind::FaultPanel:
        return msg("Fault: %1").with(sentence);
    case NoteKind::LogLine:
        return msg("Log line %1:%2").with(Path(anchor.key).filename().string(), anchor.line);
    case NoteKind::TimelineView:
        return msg("Timeline view");
    case NoteKind::Chart:
        return msg("Chart: %1").with(sentence);
    default:
        return msg("Table: %1").with(sentence);
    }
}

Table noteTable(const Case& source, std::span<const Note> notes)
{
    using enum ColumnType;
    Table table{{{"id", msg("Id"), Identifier},
                 {"text", msg("Text")},
                 {"kind", msg("Kind")},
                 {"about", msg("Subject")},
                 {"ts", msg("Start"), Timestamp},
                 {"dur", msg("Duration"), Duration},
                 {"rank", msg("Rank"), Identifier},
                 {"capture", msg("Capture"), Identifier},
                 {"slice_id", msg("Slice"), Identifier},
                 {"colour", msg("Colour")},
                 {"author", msg("Author")},
                 {"time", msg("Written")}}};

    for (const Note& note : notes) {
        const NoteAnchor& anchor = note.anchor;
        const std::optional<CaptureId> capture = findCapture(source, anchor);
        const std::optional<Slice> slice = findSlice(source, anchor);
        table.rows.push_back(
            {{note.id, note.text, std::string(kindName(anchor.kind)), describeAnchor(source, anchor),
              anchor.time ? Cell(anchor.time->begin) : Cell(), anchor.time ? Cell(anchor.time->length()) : Cell(),
              cellOf(anchor.rank), capture ? Cell(std::int64_t{*capture}) : Cell(),
              slice ? Cell(slice->id.number()) : Cell(), colourName(note.colour), cellUnlessEmpty(note.author),
              note.written != 0 ? Cell(fmt::format("{:%FT%TZ}", document::calendarOf(note.written))) : Cell()}});
    }
    return table;
}

} // namespace faultline::workspace
