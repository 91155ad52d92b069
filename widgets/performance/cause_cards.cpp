#include "widgets/performance/cause_cards.h"

#include "core/document/note_document.h"
#include "core/performance/overview/stored_overview.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/notes/note_editor.h"
#include "widgets/parts/exhibits.h"

namespace faultline::widgets {

ShownFindings ShownFindings::of(const OpenCasePointer& openCase, Progress& progress)
{
    performance::storeOverview(*openCase, progress);
    return {.source = openCase->sourcePointer(), .findings = {openCase, &performance::findingsOf(*openCase, progress)}};
}

void addCause(CardColumn& column, const ShownFindings& shown, std::size_t cause, const Notebook& notebook,
              performance::FindingDetail detail)
{
    column.addCard(performance::cardOfCause(*shown.source, *shown.findings, cause, detail));
    for (const Note& note : performance::notesOnCause(notebook.notes(), *shown.findings, cause))
        column.addCard(document::cardOfNote(note));
}

void actOnCause(const document::Action& action, const ShownFindings& shown, Notebook& notebook, QWidget& page)
{
    using Type = document::Action::Type;
    if (action.type == Type::EditNote)
        editNote(action.noteUid, page);
    if (!action.subject.finding)
        return;

    const std::size_t cause = *action.subject.finding;
    const performance::Finding& finding = shown.findings->found.at(cause);
    if (action.type == Type::WriteNote) {
        askForNote(workspace::anchorOfFinding(*shown.source, finding), page);
    } else if (action.type == Type::Dismiss || action.type == Type::Restore) {
        notebook.setDismissed(finding.key, action.type == Type::Dismiss);
        page.setFocus();
    } else if (action.type == Type::CopyAsMarkdown) {
        document::Document document{.blocks = {performance::cardOfCause(*shown.source, *shown.findings, cause)}};
        document::addNoteCards(document, performance::notesOnCause(notebook.notes(), *shown.findings, cause));
        copyAsMarkdown(document);
    }
}

} // namespace faultline::widgets
