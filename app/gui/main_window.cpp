#include "app/gui/main_window.h"

#include "app/gui/chips_controller.h"
#include "app/gui/given_paths.h"
#include "app/gui/window_menus.h"
#include "app/output/output_file.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/output_guard.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/theme.h"
#include "widgets/welcome/welcome_page.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QScreen>

namespace faultline::app {

MainWindow::MainWindow(Workspace workspace, Saving saving)
    : m_workspace(std::move(workspace)),
      m_preferences(m_workspace.folder()),
      m_isDesktopDark(widgets::Theme::current().isDark),
      m_importer(new widgets::BackgroundJob(this)),
      m_writer(new widgets::BackgroundJob(this)),
      m_banner(new widgets::Banner),
      m_screens(new QStackedWidget),
      m_current(new CurrentCase(context(), saving)),
      m_opener(new CaseOpener(context(), *m_current, *m_importer)),
      m_adder(new CaseAdder(context(), *m_current, *m_opener, *m_writer)),
      m_saver(new CaseSaver(context(), *m_current, *m_opener, *m_writer)),
      m_navigator(new Navigator(context(), *m_current, *m_opener)),
      m_menus(new WindowMenus(context(), *menuBar(), {*m_current, *m_opener, *m_adder, *m_saver, *m_navigator}))
{
    setCentralWidget(new QWidget);
    widgets::tightColumn(centralWidget(), {new widgets::ProgressStrip(m_importer), new widgets::ProgressStrip(m_writer),
                                           m_banner, m_screens});
    addWelcomePage();

    setAcceptDrops(true);
    widgets::setOutputGuard(*this, [](const Path& file) { refuseToReplaceInput({}, file); });
    setWindowTitle("Faultline");
    setWindowIcon(widgets::applicationIcon(128, 1));
    if (!restoreGeometry(m_preferences.geometry()))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize() * 0.95));

    connect(m_current, &CurrentCase::saveAsWanted, m_saver, &CaseSaver::chooseCaseFile);
    connect(m_adder, &CaseAdder::saveAsWanted, m_saver, &CaseSaver::chooseCaseFile);
    connect(m_menus, &WindowMenus::themeChosen, this, &MainWindow::applyTheme);
    connect(m_writer, &widgets::BackgroundJob::failed, m_banner, &widgets::Banner::showError);
    connect(m_writer, &widgets::BackgroundJob::failed, this, [this] { m_closesWhenWritten = false; });
    connect(m_writer, &widgets::BackgroundJob::busyChanged, this, &MainWindow::closeIfWritten, Qt::QueuedConnection);
}

/// The case goes while all that it refers to is still there, and nothing follows the screens any more.
MainWindow::~MainWindow()
{
    delete m_menus;
    delete m_current;
}

WindowContext MainWindow::context()
{
    return {.window = *this,
            .workspace = m_workspace,
            .preferences = m_preferences,
            .banner = *m_banner,
            .screens = *m_screens};
}

void MainWindow::addWelcomePage()
{
    auto* welcome = new widgets::WelcomePage;
    m_screens->addWidget(welcome);
    const auto listRecent = [this, welcome] { welcome->setRecent(m_preferences.recent()); };
    listRecent();

    connect(m_opener, &CaseOpener::recentChanged, welcome, listRecent);
    connect(welcome, &widgets::WelcomePage::folderWanted, m_menus, &WindowMenus::chooseFolder);
    connect(welcome, &widgets::WelcomePage::filesWanted, m_menus, &WindowMenus::chooseFiles);
    connect(welcome, &widgets::WelcomePage::devicesWanted, this, [this] { m_navigator->goTo({.page = "devices"}); });
    connect(welcome, &widgets::WelcomePage::chipsWanted, this, [this] { m_navigator->goTo({.page = "chips"}); });
    connect(welcome, &widgets::WelcomePage::demoWanted, m_opener, &CaseOpener::openDemo);
    connect(welcome, &widgets::WelcomePage::recentChosen, this,
            [this](const QStringList& paths) { m_opener->open(paths); });
}

void MainWindow::applyTheme(const QString& name) const
{
    const bool isDark = name.isEmpty() ? m_isDesktopDark : name == "dark";
    const widgets::Theme& theme = isDark ? widgets::Theme::dark() : widgets::Theme::light();
    theme.apply();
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
    const QStringList paths = localPaths(*event->mimeData());
    if (ChipsController* chips = m_navigator->chipsInView())
        chips->askForImport(paths);
    else
        m_opener->open(paths);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_closesWhenWritten = m_writer->isBusy();
    if (m_closesWhenWritten)
        m_banner->showNotice(tr("The window closes as soon as the file is written."));
    if (m_closesWhenWritten || !m_navigator->mayQuit() || !m_current->mayLeave()) {
        event->ignore();
        return;
    }
    m_importer->cancel();
    m_preferences.setGeometry(saveGeometry());
}

void MainWindow::closeIfWritten()
{
    if (m_closesWhenWritten && !m_writer->isBusy())
        close();
}

} // namespace faultline::app
