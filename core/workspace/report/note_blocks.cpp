#include "core/document/note_document.h"
#include "core/failures/failure_anchors.h"
#include "core/workspace/notes/anchors.h"
#include "core/workspace/notes/note_table.h"
#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

namespace {

void addExhibit(Report& report, const Note& note)
{
    const ReportedCase& about = report.about;
    if (const std::optional<std::size_t> failure = failures::findFailure(*about.diagnosis, note.anchor)) {
        const auto afterHeading = std::ssize(report.blocks) + 1;
        failures::addNamedFailure(report, about.failureSources(), *failure, true);
        if (!note.text.empty())
            report.blocks.insert(report.blocks.begin() + afterHeading, document::Paragraph{verbatim(note.text)});
        return;
    }

    report.add(document::Heading{describeAnchor(*about.source, note.anchor), 2});
    if (!note.text.empty())
        report.add(document::Paragraph{verbatim(note.text)});

    if (note.anchor.kind == NoteKind::Chart) {
        report.add(document::Figure{.subject = note.chart, .caption = note.filterSummary});
        return;
    }
    if (note.anchor.kind == NoteKind::TimelineView && about.source->time()) {
        report.add(
            document::Figure{.subject = document::TimelineShot{note.view.timeline}, .caption = note.filterSummary});
        return;
    }

    if (note.anchor.kind == NoteKind::Table)
        report.addTable(note.table);
    else
        report.add(document::Paragraph{.text = msg("The case no longer holds this."), .isDim = true});
    if (!note.filterSummary.empty())
        report.add(document::Paragraph{.text = note.filterSummary, .isDim = true});
}

} // namespace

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
        if (note.isExhibit() || note.anchor.kind == NoteKind::Case) // Those on the case open the report.
            continue;
        document::Card card = document::cardOfNote(note);
        card.title = describeAnchor(*report.about.source, note.anchor);
        report.add(std::move(card));
    }
}

} // namespace faultline::workspace
