// The part of `CaseView` that connects notes with its pages.
#include "app/gui/case_view.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/faults/faults_page.h"
#include "widgets/logs/logs_page.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/notes_panel.h"
#include "widgets/notes/page_choices.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/performance/findings_page.h"
#include "widgets/sql/sql_page.h"
#include "widgets/timeline/timeline_page.h"

#include <QJsonDocument>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace faultline {

namespace {

/// For a note from a script, which has no view.
QString pageOfSubject(NoteKind kind)
{
    switch (kind) {
    case NoteKind::Case:
        return "overview";
    case NoteKind::Finding:
        return "findings";
    case NoteKind::Fault:
        return "faults";
    case NoteKind::LogLine:
        return "logs";
    default:
        return "timeline";
    }
}

} // namespace

QWidget* CaseView::makeNotesButton()
{
    m_notesButton = flatButton({}, tr("Show or hide the list of notes (Ctrl+Shift+N)"),
                               [this] { setNotesShown(!areNotesShown()); });
    m_notesButton->setCheckable(true);
    const auto retitle = [this] {
        const std::size_t count = m_notebook.notes().size();
        m_notesButton->setText(count == 0 ? tr("Notes") : tr("Notes (%1)").arg(count));
    };
    retitle();
    connect(&m_notebook, &Notebook::changed, m_notesButton, retitle);
    return m_notesButton;
}

QWidget* CaseView::besideNotes(QWidget* pages)
{
    m_notes = new NotesPanel(m_notebook);
    connect(m_notes, &NotesPanel::noteChosen, this, &CaseView::showNote);
    QSplitter* panes = splitPanes(Qt::Horizontal, pages, 78, m_notes, 22);
    m_notes->hide();
    return panes;
}

void CaseView::setNotesShown(bool areShown)
{
    m_notes->setVisible(areShown);
    m_notesButton->setChecked(areShown);
}

bool CaseView::areNotesShown() const
{
    return !m_notes->isHidden();
}

ReportedCase CaseView::reported() const
{
    return {m_loaded.source, m_loaded.openCase, m_loaded.diagnosis, m_loaded.logs, m_loaded.links, m_notebook.notes()};
}

std::string CaseView::viewForNote() const
{
    QJsonObject view{{"page", currentPage()}};
    if (currentPage() == "timeline")
        view["timeline"] = m_timeline->stateForNote();
    else
        view["choices"] = choicesOf(*m_stack->currentWidget());
    return QJsonDocument(view).toJson(QJsonDocument::Compact).toStdString();
}

void CaseView::writeNote()
{
    QWidget* page = m_stack->currentWidget();
    if (page == m_timeline)
        m_timeline->writeNote();
    else if (auto* faults = qobject_cast<FaultsPage*>(page))
        faults->writeNote();
    else if (auto* logs = qobject_cast<LogsPage*>(page))
        logs->writeNote();
    else
        askForNote({}, *this);
}

void CaseView::showLineOf(const NoteAnchor& anchor)
{
    m_lineFinder->start([source = m_loaded.source, logs = m_loaded.logs,
                         anchor](Progress& progress) { return findLine(*source, *logs, anchor, progress); },
                        [this](const std::optional<LogLine>& line) {
                            if (line)
                                showLine(*line);
                            else
                                emit failed(tr("The logs of this case no longer hold the line of that note."));
                        });
}

void CaseView::showNote(const Note& note)
{
    const NoteAnchor& anchor = note.anchor;
    const QJsonObject view = QJsonDocument::fromJson(QByteArray::fromStdString(note.view)).object();
    showPage(view["page"].toString(pageOfSubject(anchor.kind)));

    QWidget* page = m_stack->currentWidget();
    restoreChoices(*page, view["choices"].toObject());
    if (page == m_timeline) {
        m_timeline->showNote(note, view["timeline"].toObject(), m_loaded.openCase);
    } else if (auto* sql = qobject_cast<SqlPage*>(page)) {
        sql->run();
    } else if (anchor.kind == NoteKind::Finding) {
        shown<FindingsPage>("findings").showFinding(anchor);
    } else if (anchor.kind == NoteKind::LogLine) {
        showLineOf(anchor);
    } else if (const std::optional<std::size_t> failure = findFailure(*m_loaded.diagnosis, anchor)) {
        showFault(*failure);
    }
}

} // namespace faultline
