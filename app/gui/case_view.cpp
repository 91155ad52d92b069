#include "app/gui/case_view.h"

#include "app/gui/diagnosis_updater.h"
#include "app/gui/view_saver.h"
#include "app/output/output_file.h"
#include "core/workspace/analysis_list.h"
#include "core/workspace/job/job_tags.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/marks.h"
#include "widgets/notes/notebook.h"
#include "widgets/notes/notes_panel.h"
#include "widgets/page_list.h"
#include "widgets/parts/output_guard.h"
#include "widgets/shell/shared_scope.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

namespace faultline::app {

CaseView::CaseView(const LoadedCase& loaded, Saving saving, widgets::Notebook& notebook,
                   widgets::CompareServices services)
    : m_notebook(notebook),
      m_marks(new widgets::Marks(notebook, this)),
      m_scope(new widgets::SharedScope(loaded.snapshot.openCase, this)),
      m_diagnosisUpdater(new DiagnosisUpdater(loaded, notebook, this)),
      m_viewSaver(new ViewSaver(loaded.snapshot.source->path(), loaded.savedView, this)),
      m_services(std::move(services))
{
    notebook.serve(*this, [this] { return m_pages->location().viewState(); });
    m_viewSaver->setEnabled(saving == Saving::View);
    widgets::tightColumn(this);
    makeWidgets(loaded.snapshot);
    connect(m_diagnosisUpdater, &DiagnosisUpdater::failed, this, &CaseView::failed);
}

void CaseView::makeWidgets(const widgets::CaseSnapshot& snapshot)
{
    m_pages = new widgets::PageStack(widgets::pageList(m_services, workspace::analyses()), pageContext(), snapshot);
    m_notes = new widgets::NotesPanel(m_notebook);
    m_content = new QWidget;
    widgets::tightColumn(m_content, {makeTopRow(), widgets::splitPanes(Qt::Horizontal, m_pages, 78, m_notes, 22)});
    layout()->addWidget(m_content);
    m_notes->hide();
    followSource();

    connect(m_pages, &widgets::PageStack::pageMade, m_viewSaver, &ViewSaver::watch);
    connect(m_pages, &widgets::PageStack::pagesChanged, this,
            [this] { m_tags->setVisible(m_pages->tabs()->isHidden()); });
    connect(m_pages, &widgets::PageStack::pagesChanged, this, &CaseView::pagesChanged);
    connect(m_pages, &widgets::PageStack::navigate, this, &CaseView::navigate);
    connect(m_pages, &widgets::PageStack::failed, this, &CaseView::failed);
    connect(m_notes, &widgets::NotesPanel::navigate, this, &CaseView::navigate);
    connect(m_diagnosisUpdater, &DiagnosisUpdater::updated, m_pages, &widgets::PageStack::setSnapshot);
}

void CaseView::retranslate()
{
    const widgets::CaseSnapshot shown = snapshot();
    const std::string page = m_pages->currentId();
    const std::vector<Location> places = m_pages->allLocations();
    const bool showsNotes = areNotesShown();
    m_viewSaver->save();
    delete m_content;

    makeWidgets(shown);
    setName(m_name);
    setNotesShown(showsNotes);
    m_pages->startAt(places);
    m_pages->goTo({.page = page});
    m_diagnosisUpdater->update(); // The markers on the timeline hold translated text.
}

void CaseView::setName(const QString& name)
{
    constexpr int widestName = 240;
    m_name = name;
    m_nameLabel->setText(m_nameLabel->fontMetrics().elidedText(name, Qt::ElideMiddle, widestName));
    m_nameLabel->setToolTip(widgets::plainTooltip(name));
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
    std::vector<widgets::ChipRow::Chip> chips;
    const document::Tags job =
        source().isPartial() ? document::Tags{{msg("Loading")}} : workspace::tagsOfJob(source(), *snapshot().diagnosis);
    for (const Message& tag : job.tags)
        chips.push_back({.text = widgets::toQString(tag)});
    m_tags->setChips(std::move(chips));
    m_badge->setVisible(source().isSynthetic());
    m_reportButton->setEnabled(!source().isPartial());
    widgets::setOutputGuard(*this,
                            [source = snapshot().source](const Path& file) { refuseToReplaceSource(*source, file); });
}

QWidget* CaseView::makeTopRow()
{
    constexpr int rowHeight = 44;
    m_nameLabel = widgets::headingLabel({}, widgets::TextStyle::Title);
    m_tags = new widgets::ChipRow;
    m_badge = widgets::syntheticBadge();
    m_reportButton = widgets::primaryButton(tr("Report…"), [this] { emit reportWanted(); });
    m_reportButton->setToolTip(tr("Write a report as HTML, PDF or Markdown (Ctrl+R)"));

    auto* row = new QWidget;
    row->setObjectName("topBar");
    row->setMinimumHeight(rowHeight);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(widgets::spacing::page, 0, widgets::spacing::medium, 0);
    layout->setSpacing(widgets::spacing::small);
    layout->addWidget(m_nameLabel);
    layout->addSpacing(widgets::spacing::tight);
    layout->addWidget(m_pages->tabs(), 0, Qt::AlignBottom);
    layout->addWidget(m_tags);
    layout->addStretch(1);
    layout->addWidget(m_badge, 0, Qt::AlignVCenter);
    layout->addWidget(makeNotesButton());
    layout->addWidget(m_reportButton);
    return row;
}

QWidget* CaseView::makeNotesButton()
{
    m_notesButton = widgets::plainButton({}, [this] { setNotesShown(!areNotesShown()); });
    m_notesButton->setToolTip(tr("Show or hide the list of notes (Ctrl+Shift+N)"));
    m_notesButton->setIcon(widgets::themedIcon("note"));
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
