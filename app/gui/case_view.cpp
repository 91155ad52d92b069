#include "app/gui/case_view.h"

#include "widgets/compare/compare_page.h"
#include "widgets/faults/faults_page.h"
#include "widgets/logs/logs_page.h"
#include "widgets/notes/notebook.h"
#include "widgets/notes/page_choices.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/case_writes.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/performance/communication_page.h"
#include "widgets/performance/findings_page.h"
#include "widgets/performance/memory_page.h"
#include "widgets/performance/operators_page.h"
#include "widgets/performance/overview_page.h"
#include "widgets/performance/path_page.h"
#include "widgets/performance/steps_page.h"
#include "widgets/ranges/mstx_page.h"
#include "widgets/sources/sources_page.h"
#include "widgets/sql/sql_page.h"
#include "widgets/timeline/timeline_page.h"

#include <QHBoxLayout>
#include <QJsonDocument>
#include <QLabel>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace faultline {

namespace {

constexpr const char* viewSetting = "view";
constexpr int saveDelayMs = 1500;
constexpr int timelinePage = 1;

/// Ctrl+1 to Ctrl+9.
QList<QKeySequence> keysOfPage(int index)
{
    return index < 9 ? QList<QKeySequence>{QString("Ctrl+%1").arg(index + 1)} : QList<QKeySequence>();
}

QJsonDocument jsonSetting(const Case& source, const std::string& key)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(source.setting(key).value_or("")));
}

} // namespace

LoadedCase LoadedCase::of(const CasePointer& source, Progress& progress, HistoryUse history)
{
    const std::vector<Bundle> bundles = source->bundles();
    LoadedCase loaded{.source = source,
                      .openCase = std::make_shared<const OpenCase>(source),
                      .logs = std::make_shared<const LogIndex>(bundles),
                      .hasLogs = !bundles.empty(),
                      .state = {jsonSetting(*source, viewSetting).object()},
                      .annotations = NoteStore(source->path()).read(),
                      .history = std::move(history)};
    loaded.weigh(parseUtcOffset(source->setting(utcOffsetSetting).value_or("")), progress);
    return loaded;
}

void LoadedCase::weigh(std::optional<Nanos> utcOffset, Progress& progress)
{
    DiagnosedCase diagnosed = diagnoseWithHistory(*source, utcOffset, history, progress);
    diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosed.diagnosis));
    links = std::make_shared<const TimelineLinks>(std::move(diagnosed.links));
    historyWarning = std::move(diagnosed.warning);
    markers = std::make_shared<const std::vector<Marker>>(markersOf(*source, *diagnosis, *links, *logs, progress));
}

template<typename PageType>
PageType* CaseView::wired(PageType* page)
{
    if constexpr (requires { &PageType::failed; })
        connect(page, &PageType::failed, this, &CaseView::failed);
    if constexpr (requires { &PageType::showInTimeline; })
        connect(page, &PageType::showInTimeline, this, &CaseView::showSlice);
    if constexpr (requires(PageType& one) { one.showTime(ClockedRange()); } && !std::same_as<PageType, TimelinePage>)
        connect(page, &PageType::showTime, this, &CaseView::showTime);
    if constexpr (requires { &PageType::showPage; })
        connect(page, &PageType::showPage, this, &CaseView::showPage);
    if constexpr (std::same_as<PageType, OverviewPage>)
        connect(page, &PageType::showFault, this, &CaseView::showFault);
    return page;
}

CaseView::CaseView(LoadedCase loaded, Notebook& notebook, Memory memory, const CompareServices& services,
                   QWidget* parent)
    : QWidget(parent),
      m_loaded(std::move(loaded)),
      m_utcOffset(m_loaded.links->isOffsetChosen ? m_loaded.links->utcOffset : std::nullopt),
      m_tabs(new QTabBar),
      m_stack(new QStackedWidget),
      m_linker(new BackgroundJob(this)),
      m_zoneWriter(new BackgroundJob(this)),
      m_lineFinder(new BackgroundJob(this)),
      m_notebook(notebook),
      m_scope(new SharedScope(m_loaded.openCase, this)),
      m_saveTimer(new QTimer(this))
{
    notebook.serve(*this, m_loaded.source, [this] { return viewForNote(); });
    m_marks = new Marks(notebook, this);

    const std::size_t failures = m_loaded.diagnosis->failures.size();
    addPage("overview", tr("Overview"),
            [this] { return wired(new OverviewPage(m_loaded.openCase, m_loaded.diagnosis, m_notebook)); });
    addPage("timeline", tr("Timeline"), [this] { return makeTimelinePage(); });
    addSpeedPages();
    addPage("mstx", tr("MSTX"), [this] { return wired(new MstxPage(m_loaded.source)); });
    addPage("compare", tr("Compare"), [this, services] { return wired(new ComparePage(services, m_loaded.openCase)); });
    addPage("faults", tr("Faults"), [this] { return makeFaultsPage(); });
    if (failures > 0)
        m_tabs->setTabText(m_tabs->count() - 1, tr("Faults (%1)").arg(failures));
    addPage("logs", tr("Logs"), [this] { return makeLogsPage(); });
    addPage("sql", tr("SQL"), [this] { return makeSqlPage(); });
    addPage("sources", tr("Sources"), [this] { return wired(new SourcesPage(m_loaded.source)); });
    tightColumn(this, {makeTabRow(), besideNotes(m_stack)});

    new QShortcut(QKeySequence("Ctrl+PgDown"), this, [this] { turnPage(1); });
    new QShortcut(QKeySequence("Ctrl+PgUp"), this, [this] { turnPage(-1); });
    connect(m_tabs, &QTabBar::currentChanged, this, &CaseView::activate);
    connect(m_linker, &BackgroundJob::failed, this, &CaseView::failed);
    connect(m_lineFinder, &BackgroundJob::failed, this, &CaseView::failed);
    connect(&notebook, &Notebook::changed, this, &CaseView::enterFaultNotes);

    m_savesView = memory == Memory::SavesView;
    m_saveTimer->setSingleShot(true);
    m_saveTimer->setInterval(saveDelayMs);
    connect(m_saveTimer, &QTimer::timeout, this, &CaseView::saveView);
}

void CaseView::addSpeedPages()
{
    addPage("findings", tr("Findings"), [this] { return wired(new FindingsPage(m_loaded.openCase, m_notebook)); });
    addPage("steps", tr("Steps"), [this] { return wired(new StepsPage(*m_scope)); });
    addPage("operators", tr("Operators"), [this] { return wired(new OperatorsPage(*m_scope)); });
    addPage("memory", tr("Memory"), [this] { return wired(new MemoryPage(*m_scope, *m_marks)); });
    addPage("communication", tr("Communication"), [this] { return wired(new CommunicationPage(*m_scope)); });
    addPage("critical path", tr("Critical Path"), [this] {
        auto* page = wired(new PathPage(*m_scope));
        connect(page, &PathPage::highlightWanted, this, [this](const std::shared_ptr<const CriticalPath>& path) {
            shown<TimelinePage>("timeline").showPath(path);
        });
        return page;
    });
}

CaseView::~CaseView()
{
    saveView();
    delete m_stack; // The pages refer to the marks.
}

CaseViewState CaseView::state() const
{
    const auto* sql = findChild<SqlPage*>();
    const bool isUntouched = !m_timeline || m_timeline->state() == m_savedView;
    return {isUntouched ? m_loaded.state.timeline : m_timeline->state(), currentPage(),
            sql ? sql->text() : m_loaded.state.sql};
}

/// Merely looking at a case does not write to it.
void CaseView::saveView()
{
    if (!m_savesView || !m_timeline)
        return;
    if (const QJsonObject view = m_timeline->state(); std::exchange(m_savedView, view) != view) {
        m_loaded.state.timeline = view;
        writeSettingLater(m_loaded.source->path(), viewSetting,
                          QJsonDocument(view).toJson(QJsonDocument::Compact).toStdString());
    }
}

UiCommands CaseView::commands()
{
    built(timelinePage);
    UiCommands commands = m_timeline->commands();
    for (UiCommand& command : commands) {
        if (command.run && currentPage() != "timeline") {
            command.run = [this, run = command.run] {
                showPage("timeline");
                run();
            };
        }
    }

    UiCommands pages;
    for (int index = 0; index < m_tabs->count(); ++index)
        pages.push_back({tr("Go to %1").arg(m_pages.at(static_cast<std::size_t>(index)).title), keysOfPage(index),
                         [this, index] { m_tabs->setCurrentIndex(index); }});
    pages.push_back({tr("Go to the next page"), {QKeySequence("Ctrl+PgDown")}, [this] { turnPage(1); }});
    pages.push_back({tr("Go to the previous page"), {QKeySequence("Ctrl+PgUp")}, [this] { turnPage(-1); }});
    addSection(commands, tr("Window"), std::move(pages));
    return commands;
}

void CaseView::addPage(const QString& name, const QString& title, std::function<QWidget*()> make)
{
    m_pages.push_back({name, title, std::move(make)});
    const int index = m_tabs->addTab(title);
    for (const QKeySequence& keys : keysOfPage(index))
        new QShortcut(keys, this, [this, index] { m_tabs->setCurrentIndex(index); });
}

QWidget* CaseView::makeTimelinePage()
{
    auto* page = m_timeline = wired(new TimelinePage(m_loaded.source, *m_marks));
    page->setMarkers(m_loaded.markers);
    page->restore(m_loaded.state.timeline);
    m_savedView = m_loaded.state.timeline.isEmpty() ? page->state() : m_loaded.state.timeline;

    connect(page, &TimelinePage::stateChanged, m_saveTimer, qOverload<>(&QTimer::start));
    connect(page, &TimelinePage::controlsWanted, this, &CaseView::controlsWanted);
    connect(page, &TimelinePage::markerChosen, this, [this](const Marker& marker) {
        if (marker.fault)
            showFault(*marker.fault);
        else if (!marker.test)
            showLine(marker.line);
        else if (marker.test->chip)
            emit chipWanted(marker.test->chip);
    });
    return page;
}

QWidget* CaseView::makeFaultsPage()
{
    auto* page = wired(new FaultsPage(m_loaded.source, m_loaded.diagnosis, m_loaded.links, m_notebook));
    connect(page, &FaultsPage::showLine, this, &CaseView::showLine);
    connect(page, &FaultsPage::showTime, this, &CaseView::showLogTime);
    connect(page, &FaultsPage::utcOffsetChosen, this, &CaseView::chooseUtcOffset);
    connect(page, &FaultsPage::hostNamed, this, &CaseView::nameHost);
    connect(page, &FaultsPage::showChip, this, &CaseView::chipWanted);
    return page;
}

QWidget* CaseView::makeLogsPage()
{
    auto* page = wired(new LogsPage(m_loaded.source, m_loaded.logs, m_notebook));
    page->setUtcOffset(m_loaded.links->utcOffset);
    connect(page, &LogsPage::showTime, this, &CaseView::showLogTime);
    return page;
}

QWidget* CaseView::makeSqlPage()
{
    auto* page = wired(new SqlPage(m_loaded.source, m_loaded.diagnosis));
    if (!m_loaded.state.sql.isEmpty())
        page->setText(m_loaded.state.sql);
    return page;
}

void CaseView::showTime(const ClockedRange& time)
{
    shown<TimelinePage>("timeline").showTime(time);
}

void CaseView::showLogTime(Nanos time)
{
    shown<TimelinePage>("timeline").showLogTime(time);
}

void CaseView::showFault(std::size_t failure)
{
    shown<FaultsPage>("faults").showFault(failure);
}

void CaseView::showLine(const LogLine& line)
{
    shown<LogsPage>("logs").showLine(line);
}

QWidget* CaseView::makeTabRow()
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);

    auto* row = new QWidget;
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 0, 12, 0);
    layout->addWidget(m_tabs);

    layout->addStretch(1);
    if (m_loaded.source->isSynthetic())
        layout->addWidget(syntheticBadge(), 0, Qt::AlignVCenter);
    layout->addWidget(flatButton(tr("Chips"), tr("Each chip's stress tests, faults and assessment (Ctrl+H)"),
                                 [this] { emit chipWanted({}); }));
    layout->addWidget(makeNotesButton());
    layout->addWidget(flatButton(tr("Report…"), tr("Write a report as HTML, PDF or Markdown (Ctrl+R)"),
                                 [this] { emit reportWanted(); }));
    return row;
}

void CaseView::showPage(const QString& name)
{
    if (name == "notes") {
        setNotesShown(true);
        return showPage(m_loaded.source->captures().empty() ? "faults" : "timeline");
    }

    const auto index = static_cast<int>(std::ranges::find(m_pages, name, &Page::name) - m_pages.begin());
    m_tabs->setCurrentIndex(index);
    activate(m_tabs->currentIndex());
}

void CaseView::turnPage(int steps)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + steps + m_tabs->count()) % m_tabs->count());
}

QString CaseView::currentPage() const
{
    return m_pages.at(static_cast<std::size_t>(m_tabs->currentIndex())).name;
}

void CaseView::showSlice(SliceId slice)
{
    shown<TimelinePage>("timeline").showSlice(slice);
}

QWidget* CaseView::built(int index)
{
    Page& page = m_pages.at(static_cast<std::size_t>(index));
    if (!page.widget) {
        page.widget = page.make();
        markAsPage(*page.widget, page.title);
        m_stack->addWidget(page.widget);
    }
    return page.widget;
}

void CaseView::activate(int index)
{
    m_stack->setCurrentWidget(built(index));
    m_stack->currentWidget()->setFocus();
}

} // namespace faultline
