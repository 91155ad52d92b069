#include "core/workspace/notes/anchors.h"
#include "core/workspace/notes/note_table.h"
#include "core/workspace/report/blocks.h"

namespace faultline {

namespace {

void addExhibit(Report& report, const Note& note)
{
    const ReportedCase& about = report.about;
    if (const std::optional<std::size_t> failure = findFailure(*about.diagnosis, note.anchor)) {
        const auto afterHeading = std::ssize(report.blocks) + 1;
        addFailure(report, *failure, FaultDetail::Full);
        if (!note.text.empty())
            report.blocks.insert(report.blocks.begin() + afterHeading, Paragraph{verbatim(note.text)});
        return;
    }

    report.add(Heading{describeAnchor(*about.source, note.anchor), 2});
    if (!note.text.empty())
        report.add(Paragraph{verbatim(note.text)});

    if (note.anchor.kind == NoteKind::Table)
        report.addTable(note.table);
    else if (note.anchor.kind == NoteKind::Chart)
        return report.add(Figure{note.chart, verbatim(note.filters)});
    else if (note.anchor.kind == NoteKind::TimelineView && about.source->time())
        return report.add(Figure{TimelineShot{note.view}, verbatim(note.filters)});
    else
        report.add(Paragraph{msg("The case no longer holds this."), true});

    if (!note.filters.empty())
        report.add(Paragraph{verbatim(note.filters), true});
}

} // namespace

Card cardOfNote(const Note& note, const Case* source)
{
    Card card{.colour = note.colour, .text = verbatim(note.text), .footer = bylineOf(note)};
    if (source)
        card.title = describeAnchor(*source, note.anchor);
    if (note.anchor.kind == NoteKind::LogLine)
        card.facts = {{msg("Line"), verbatim(note.anchor.title)}};
    return card;
}

void addExhibits(Report& report)
{
    for (const Note& note : report.about.notes) {
        if (note.isExhibit())
            addExhibit(report, note);
    }
}

void addNotes(Report& report)
{
    for (const Note& note : report.about.notes) {
        if (!note.isExhibit())
            report.add(cardOfNote(note, report.about.source.get()));
    }
}

} // namespace faultline
