#include "app/gui/case_view.h"

#include "app/gui/diagnosis_updater.h"
#include "app/gui/view_saver.h"
#include "app/output/output_file.h"
#include "core/workspace/analysis_list.h"
#include "widgets/notes/marks.h"
#include "widgets/notes/notebook.h"
#include "widgets/notes/notes_panel.h"
#include "widgets/page_list.h"
#include "widgets/parts/output_guard.h"
#include "widgets/parts/page_parts.h"
#include "widgets/shell/shared_scope.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

namespace faultline::app {

CaseView::CaseView(const LoadedCase& loaded, Saving saving, widgets::Notebook& notebook,
                   const widgets::CompareServices& services)
    : m_notebook(notebook),
      m_marks(new widgets::Marks(notebook, this)),
      m_scope(new widgets::SharedScope(loaded.snapshot.openCase, this)),
      m_diagnosisUpdater(new DiagnosisUpdater(loaded, notebook, this)),
      m_viewSaver(new ViewSaver(loaded.snapshot.source->path(), loaded.savedView, this)),
      m_pages(
          new widgets::PageStack(widgets::pageList(services, workspace::analyses()), pageContext(), loaded.snapshot)),
      m_notes(new widgets::NotesPanel(notebook))
{
    notebook.serve(*this, [this] { return m_pages->location().viewState(); });
    m_viewSaver->setEnabled(saving == Saving::View);
    widgets::tightColumn(this, {makeTabRow(), widgets::splitPanes(Qt::Horizontal, m_pages, 78, m_notes, 22)});
    m_notes->hide();
    followSource();

    connect(m_pages, &widgets::PageStack::pageMade, m_viewSaver, &ViewSaver::watch);
    connect(m_pages, &widgets::PageStack::navigate, this, &CaseView::navigate);
    connect(m_pages, &widgets::PageStack::failed, this, &CaseView::failed);
    connect(m_notes, &widgets::NotesPanel::navigate, this, &CaseView::navigate);
    connect(m_diagnosisUpdater, &DiagnosisUpdater::updated, m_pages, &widgets::PageStack::setSnapshot);
    connect(m_diagnosisUpdater, &DiagnosisUpdater::failed, this, &CaseView::failed);
}

CaseView::~CaseView()
{
    m_viewSaver->save();
    delete m_pages; // They refer to the other children.
}

widgets::PageContext CaseView::pageContext()
{
    return {.notebook = m_notebook,
            .marks = *m_marks,
            .scope = *m_scope,
            .chooseUtcOffset = [this](std::optional<Nanos> offset) { m_diagnosisUpdater->chooseUtcOffset(offset); },
            .nameHost = [this](const chips::NamedHost& host) { m_diagnosisUpdater->nameHost(host); }};
}

void CaseView::setCase(const LoadedCase& loaded, Saving saving)
{
    m_viewSaver->save();
    m_viewSaver->setEnabled(saving == Saving::View);
    m_diagnosisUpdater->setCase(loaded);
    m_notebook.setSource(loaded.snapshot.source);
    m_scope->setCase(loaded.snapshot.openCase);
    m_pages->setSnapshot(loaded.snapshot);
    followSource();
}

void CaseView::followSource()
{
    m_badge->setVisible(source().isSynthetic());
    widgets::setOutputGuard(*this,
                            [source = snapshot().source](const Path& file) { refuseToReplaceSource(*source, file); });
}

QWidget* CaseView::makeTabRow()
{
    m_badge = widgets::syntheticBadge();
    auto* row = new QWidget;
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 0, 12, 0);
    layout->addWidget(m_pages->tabs());
    layout->addStretch(1);
    layout->addWidget(m_badge, 0, Qt::AlignVCenter);
    layout->addWidget(widgets::flatButton(tr("Chips"), tr("Each chip's stress tests, faults and assessment (Ctrl+H)"),
                                          [this] { emit navigate({.page = "chips"}); }));
    layout->addWidget(makeNotesButton());
    layout->addWidget(widgets::flatButton(tr("Report…"), tr("Write a report as HTML, PDF or Markdown (Ctrl+R)"),
                                          [this] { emit reportWanted(); }));
    return row;
}

QWidget* CaseView::makeNotesButton()
{
    m_notesButton = widgets::flatButton({}, tr("Show or hide the list of notes (Ctrl+Shift+N)"),
                                        [this] { setNotesShown(!areNotesShown()); });
    m_notesButton->setCheckable(true);
    const auto retitle = [this] {
        const std::size_t count = m_notebook.notes().size();
        m_notesButton->setText(count == 0 ? tr("Notes") : tr("Notes (%1)").arg(count));
    };
    retitle();
    connect(&m_notebook, &widgets::Notebook::changed, m_notesButton, retitle);
    return m_notesButton;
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

workspace::ReportedCase CaseView::reported() const
{
    const widgets::CaseSnapshot& now = snapshot();
    return {.source = now.source,
            .openCase = now.openCase,
            .diagnosis = now.diagnosis,
            .logs = now.logs,
            .links = now.links,
            .notes = m_notebook.notes()};
}

} // namespace faultline::app
