#include "app/gui/main_window.h"

#include "app/demo/demo.h"
#include "app/gui/chips_controller.h"
#include "app/gui/growing_case.h"
#include "app/output/output_file.h"
#include "app/output/trace_export.h"
#include "core/base/path.h"
#include "core/case/query/case_summary.h"
#include "core/hosts/ssh/host.h"
#include "core/precision/graphs/compare_graphs.h"
#include "core/precision/tensors/compare_tensors.h"
#include "widgets/compare/compare_page.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/case_writes.h"
#include "widgets/parts/command_palette.h"
#include "widgets/parts/output_guard.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/theme.h"
#include "widgets/welcome/welcome_page.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace faultline {
namespace {

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QStringList absolutePaths(QStringList paths)
{
    for (QString& path : paths)
        path = path == "-" || RemotePath::parse(path.toStdString()) ? path
                                                                    : QDir::cleanPath(QDir().absoluteFilePath(path));
    return paths;
}

LoadedCase load(const Workspace& workspace, const QStringList& paths, const NamedHost& host,
                const PartialCaseListener& listener, Progress& progress)
{
    std::vector<std::string> names;
    for (const QString& path : paths)
        names.push_back(path.toStdString());
    const bool isOwn = std::ranges::any_of(
        names, [&](const std::string& name) { return workspace.isPasted(name) || workspace.isCaptured(name); });
    const PlainText plainText = isOwn ? PlainText::Accept : PlainText::Refuse;
    return LoadedCase::of(required(workspace.open(names, progress, plainText, listener)), progress,
                          {.dataFolder = workspace.folder(), .host = host});
}

QString suitablePage(const LoadedCase& loaded)
{
    return loaded.hasLogs && loaded.source->captures().empty() ? "faults" : "overview";
}

CompareServices compareServicesOf(const Workspace& workspace)
{
    const auto openRun = [workspace](const std::string& path, Progress& progress) {
        return required(workspace.open({path}, progress));
    };
    return {openRun, compareTensors, errorMapOf, compareGraphs};
}

} // namespace

MainWindow::MainWindow(Workspace workspace, CaseView::Memory memory)
    : m_workspace(std::move(workspace)),
      m_memory(memory),
      m_preferences(m_workspace.folder()),
      m_isDesktopDark(Theme::current().isDark),
      m_opener(new BackgroundJob(this)),
      m_exporter(new BackgroundJob(this)),
      m_banner(new Banner),
      m_welcome(new WelcomePage),
      m_stack(new QStackedWidget)
{
    setCentralWidget(new QWidget);
    tightColumn(centralWidget(), {new ProgressStrip(m_opener), new ProgressStrip(m_exporter), m_banner, m_stack});
    m_stack->addWidget(m_welcome);
    setAcceptDrops(true);
    setOutputGuard(*this, [](const Path& file) { refuseToReplaceInput({}, file); });
    setWindowTitle("Faultline");
    setWindowIcon(applicationIcon(128, 1));
    if (!restoreGeometry(m_preferences.geometry()))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize() * 0.95));

    addFileMenu();
    addNotesMenu();
    addHostMenu();
    addViewMenu();
    addHelpMenu();
    removeView();
    refreshRecent();

    connect(m_stack, &QStackedWidget::currentChanged, this, [this] {
        for (QAction* action : std::as_const(m_caseActions))
            action->setEnabled(m_caseView && m_stack->currentWidget() == m_caseView);
    });
    connect(m_opener, &BackgroundJob::failed, this, &MainWindow::endPreview);
    connect(m_opener, &BackgroundJob::cancelled, this, &MainWindow::endPreview);
    connect(m_opener, &BackgroundJob::failed, m_banner, &Banner::showError);
    connect(m_exporter, &BackgroundJob::failed, m_banner, &Banner::showError);
    connect(m_exporter, &BackgroundJob::failed, this, [this] { m_closesWhenWritten = false; });
    connect(m_exporter, &BackgroundJob::busyChanged, this, &MainWindow::closeIfWritten, Qt::QueuedConnection);
    connect(m_welcome, &WelcomePage::folderWanted, this, &MainWindow::chooseFolder);
    connect(m_welcome, &WelcomePage::filesWanted, this, &MainWindow::chooseFiles);
    connect(m_welcome, &WelcomePage::devicesWanted, this, [this] { showHostPage("devices"); });
    connect(m_welcome, &WelcomePage::chipsWanted, this, [this] { showChipsPage(); });
    connect(m_welcome, &WelcomePage::demoWanted, this, &MainWindow::openDemo);
    connect(m_welcome, &WelcomePage::recentChosen, this, &MainWindow::open);
}

/// The pages refer to the notebook.
MainWindow::~MainWindow()
{
    m_stack->disconnect(this);
    delete m_caseView;
}

void MainWindow::showComparePage()
{
    if (m_caseView) {
        m_stack->setCurrentWidget(m_caseView);
        return m_caseView->showPage("compare");
    }

    if (!m_comparePage) {
        auto* page = new ComparePage(compareServicesOf(m_workspace), nullptr);
        connect(page, &ComparePage::failed, m_banner, &Banner::showError);
        m_stack->addWidget(m_comparePage = page);
    }
    m_stack->setCurrentWidget(m_comparePage);
}

void MainWindow::applyTheme(const QString& name) const
{
    const bool isDark = name.isEmpty() ? m_isDesktopDark : name == "dark";
    (isDark ? Theme::dark() : Theme::light()).apply();
}

void MainWindow::open(const QStringList& paths)
{
    openOnPage(paths, {});
}

void MainWindow::openOnPage(const QStringList& paths, const QString& page)
{
    if (mayLeaveCase())
        startOpening(paths, page, false);
}

void MainWindow::add(const QStringList& paths)
{
    if (!paths.isEmpty())
        join(m_joinablePaths, paths, m_caseView->currentPage());
}

/// If nothing is `kept`, it is another case, and the notes stay behind.
void MainWindow::join(const QStringList& kept, const QStringList& added, const QString& page)
{
    if (kept.isEmpty())
        return openOnPage(added, page);

    const QFileInfo first(kept.front());
    const bool isSavedCase = m_caseView && first == QFileInfo(toQString(m_caseView->source().path().string()));
    if (isSavedCase && first.isWritable())
        return extendSavedCase(kept.front(), absolutePaths(added), page);

    QStringList all = kept + absolutePaths(added);
    all.removeDuplicates();
    startOpening(all, page, true, {}, [this, isSavedCase, name = first.fileName()] {
        if (isSavedCase)
            m_banner->showWarning(
                tr("%1 cannot be written, so this is a copy of it. Save As keeps the copy with your new notes.")
                    .arg(name),
                tr("Save As…"), [this] { chooseCaseFile(); });
    });
}

void MainWindow::setJoinablePaths(const QStringList& paths)
{
    m_joinablePaths = paths;
    for (QAction* action : std::as_const(m_addActions))
        action->setEnabled(!paths.isEmpty());
}

void MainWindow::startOpening(const QStringList& paths, const QString& page, bool carriesNotes, const NamedHost& host,
                              const std::function<void()>& then)
{
    m_carriesNotes = carriesNotes;
    const QStringList absolute = absolutePaths(paths);
    m_banner->hide();

    delete std::exchange(m_growing, new GrowingCase(m_previewDelay, this));
    connect(m_growing, &GrowingCase::grew, this, [this, absolute, page](const LoadedCase& snapshot) {
        replaceView(snapshot, absolute, page, CaseView::Memory::SavesNothing);
    });

    m_opener->start(
        [workspace = m_workspace, absolute, host, listener = m_growing->listener(),
         written = whenCasesAreWritten()](Progress& progress) {
            written.wait();
            return load(workspace, absolute, host, listener, progress);
        },
        [this, absolute, page, then](LoadedCase loaded) {
            showCase(std::move(loaded), absolute, page);
            if (!absolute.contains("-"))
                m_preferences.addRecent(absolute);
            refreshRecent();
            if (then)
                then();
        });
}

/// The ranks that are shown stay, and the banner tells that others are missing.
void MainWindow::endPreview()
{
    delete std::exchange(m_growing, nullptr);
    if (m_caseView)
        announceWarnings(m_caseView->source());
}

void MainWindow::exportTraceTo(const QString& path)
{
    m_exporter->enqueue(
        [source = m_caseView->sharedSource(), path](Progress& progress) {
            TraceSelection everything;
            for (const Capture& capture : source->captures())
                everything.captures.insert(capture.id);
            return exportTrace(*source, everything, path.toStdString(), progress);
        },
        [this, path](std::int64_t) { m_banner->showNotice(tr("The trace is saved as %1.").arg(path)); });
}

/// The text joins what is open, unless that is the demo, and takes the place of an earlier paste.
void MainWindow::paste()
{
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (const QStringList files = clipboard ? localPaths(*clipboard) : QStringList(); !files.isEmpty())
        return open(files);
    if (!clipboard || clipboard->text().trimmed().isEmpty())
        return m_banner->showError(tr("The clipboard holds no text."));

    QStringList paths = m_joinablePaths;
    paths.removeIf([this](const QString& path) { return m_workspace.isPasted(path.toStdString()); });
    m_opener->start([workspace = m_workspace,
                     text = clipboard->text()](Progress&) { return workspace.savePasted(text.toStdString()); },
                    [this, paths](const Path& saved) { join(paths, {toQString(saved.string())}, "faults"); });
}

void MainWindow::openDemo()
{
    m_opener->start(
        [folder = m_workspace.folder()](Progress& progress) { return required(prepareDemo(folder, {}, progress)); },
        [this](const Path& demo) { open({toQString(demo.string())}); });
}

void MainWindow::showCase(LoadedCase loaded, const QStringList& paths, const QString& page)
{
    delete std::exchange(m_growing, nullptr);
    const std::optional<Message> warning = loaded.historyWarning;
    replaceView(std::move(loaded), paths, page, m_memory);
    announceWarnings(m_caseView->source());
    if (warning && m_banner->isHidden())
        m_banner->showWarning(toQString(*warning), tr("Show the chips"), [this] { showChipsPage(); });
}

void MainWindow::replaceView(LoadedCase loaded, const QStringList& paths, const QString& page, CaseView::Memory memory)
{
    const CasePointer source = loaded.source;
    if (m_caseView && m_caseView->source().path() == source->path())
        loaded.state = m_caseView->state();
    else if (m_memory == CaseView::Memory::SavesNothing)
        loaded.state.timeline = {};

    const QString firstPage = loaded.state.page.isEmpty() ? suitablePage(loaded) : loaded.state.page;

    const bool showsNotes = m_caseView && m_caseView->areNotesShown();
    removeView();
    useNotebookOf(loaded);
    setJoinablePaths(source->isSynthetic() || paths.contains("-") ? QStringList() : paths);
    m_caseView = new CaseView(std::move(loaded), *m_notebook, memory, compareServicesOf(m_workspace));
    m_caseView->setNotesShown(showsNotes);
    setOutputGuard(*m_caseView, [source](const Path& file) { refuseToReplaceSource(*source, file); });

    m_exportAction->setEnabled(!source->captures().empty());
    connect(m_caseView, &CaseView::controlsWanted, this, &MainWindow::showControls);
    connect(m_caseView, &CaseView::reportWanted, this, &MainWindow::showReportDialog);
    connect(m_caseView, &CaseView::failed, m_banner, &Banner::showError);
    connect(m_caseView, &CaseView::chipWanted, this, &MainWindow::showChipsPage);
    m_stack->setCurrentIndex(m_stack->addWidget(m_caseView));

    m_caseView->showPage(page.isEmpty() ? firstPage : page);
    setWindowTitle((source->isSynthetic() ? tr("%1 (synthetic) – Faultline") : tr("%1 – Faultline"))
                       .arg(titleOfPaths(absolutePaths(paths))));
}

void MainWindow::announceWarnings(const Case& source)
{
    const std::vector<Message> warnings = importWarnings(source);
    if (warnings.empty() || m_caseView->currentPage() == "sources")
        return;

    const QString text = warnings.size() == 1
                             ? toQString(warnings.front())
                             : tr("Not everything could be read: the import has %1 warnings.").arg(warnings.size());
    m_banner->showWarning(text, tr("Show the import report"), [this] { m_caseView->showPage("sources"); });
}

void MainWindow::closeCase()
{
    removeView();
    delete std::exchange(m_notebook, nullptr);
}

void MainWindow::removeView()
{
    delete findChild<CommandPalette*>(); // Its commands refer to the case.
    delete std::exchange(m_caseView, nullptr);
    m_stack->setCurrentWidget(m_welcome);
    setJoinablePaths({});
    for (QAction* action : std::as_const(m_caseActions))
        action->setEnabled(false);
    m_exportAction->setEnabled(false);
    m_banner->hide();
    setWindowTitle("Faultline");
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the source.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (m_chips && m_stack->currentWidget() == m_chips)
        m_chips->askForImport(localPaths(*event->mimeData()));
    else
        open(localPaths(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_closesWhenWritten = m_exporter->isBusy();
    if (m_closesWhenWritten) {
        m_banner->showNotice(tr("The window closes as soon as the file is written."));
        return event->ignore();
    }
    if (!mayEndCapture() || (m_chips && !m_chips->mayQuit()) || !mayLeaveCase())
        return event->ignore();

    m_opener->cancel();
    m_preferences.setGeometry(saveGeometry());
}

void MainWindow::closeIfWritten()
{
    if (m_closesWhenWritten && !m_exporter->isBusy())
        close();
}

} // namespace faultline
