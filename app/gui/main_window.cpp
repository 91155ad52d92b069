#include "app/gui/main_window.h"

#include "app/gui/chips_controller.h"
#include "app/gui/given_paths.h"
#include "app/gui/window_menus.h"
#include "app/opening/language.h"
#include "app/output/output_file.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/output_guard.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/welcome/welcome_page.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QEvent>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QMouseEvent>
#include <QScreen>
#include <QShowEvent>
#include <QWindow>

#include <utility>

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
      m_navigator(new Navigator(context(), *m_current, *m_opener))
{
    auto* main = new QWidget;
    widgets::tightColumn(main, {new widgets::ProgressStrip(m_writer), m_banner, m_screens})
        ->addWidget(new widgets::ProgressStrip(m_importer)); // Below, so that the lanes stay put when it goes.
    setCentralWidget(new QWidget);
    m_columns = new QHBoxLayout(centralWidget());
    m_columns->setContentsMargins({});
    m_columns->setSpacing(0);
    m_columns->addWidget(main, 1);
    makeFrame();
    m_welcome->setFocus();
    setAcceptDrops(true);
    widgets::setOutputGuard(*this, [](const Path& file) { refuseToReplaceInput({}, file); });
    setWindowTitle("Faultline");
    setWindowIcon(widgets::applicationIcon(128, 1));
    if (!restoreGeometry(m_preferences.geometry()))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize() * 0.95));

    connect(m_current, &CurrentCase::saveAsWanted, m_saver, &CaseSaver::chooseCaseFile);
    connect(m_adder, &CaseAdder::saveAsWanted, m_saver, &CaseSaver::chooseCaseFile);
    connect(m_navigator, &Navigator::moved, this, &MainWindow::updateRail);
    connect(m_writer, &widgets::BackgroundJob::failed, m_banner, &widgets::Banner::showError);
    connect(m_writer, &widgets::BackgroundJob::failed, this, [this] { m_closesWhenWritten = false; });
    connect(m_writer, &widgets::BackgroundJob::busyChanged, this, &MainWindow::closeIfWritten, Qt::QueuedConnection);
}

/// The case goes while all that it refers to is still there, and nothing follows the screens any more.
MainWindow::~MainWindow()
{
    delete m_menus;
    disconnect(m_navigator, nullptr, this, nullptr);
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

void MainWindow::makeFrame()
{
    delete m_menus;
    setMenuBar(new QMenuBar);
    m_menus = new WindowMenus(context(), *menuBar(), {*m_current, *m_opener, *m_adder, *m_saver, *m_navigator});
    connect(m_menus, &WindowMenus::themeChosen, this, &MainWindow::applyTheme);
    // Later, since it deletes the menu that was clicked.
    connect(m_menus, &WindowMenus::languageChosen, this, &MainWindow::applyLanguage, Qt::QueuedConnection);

    delete std::exchange(m_rail, new widgets::Rail);
    m_columns->insertWidget(0, m_rail);
    connect(m_rail, &widgets::Rail::chosen, m_navigator, &Navigator::goToEntry);
    connect(m_rail, &widgets::Rail::backWanted, m_navigator, &Navigator::goBack);
    connect(m_rail, &widgets::Rail::forwardWanted, m_navigator, &Navigator::goForward);

    makeWelcomePage();
    updateRail();
}

void MainWindow::makeWelcomePage()
{
    auto* welcome = new widgets::WelcomePage;
    m_screens->insertWidget(0, welcome);
    if (m_screens->currentWidget() == m_welcome)
        m_screens->setCurrentWidget(welcome);
    delete std::exchange(m_welcome, welcome);

    const auto listRecent = [this, welcome] { welcome->setRecent(m_preferences.recent()); };
    listRecent();
    connect(m_opener, &CaseOpener::recentChanged, welcome, listRecent);
    connect(welcome, &widgets::WelcomePage::folderWanted, m_menus, &WindowMenus::chooseFolder);
    connect(welcome, &widgets::WelcomePage::filesWanted, m_menus, &WindowMenus::chooseFiles);
    connect(welcome, &widgets::WelcomePage::pasteWanted, m_adder, &CaseAdder::paste);
    connect(welcome, &widgets::WelcomePage::navigate, m_navigator, &Navigator::goTo);
    connect(welcome, &widgets::WelcomePage::demoWanted, m_opener, &CaseOpener::openDemo);
    connect(welcome, &widgets::WelcomePage::openWanted, this,
            [this](const QStringList& paths) { m_opener->open(paths); });
    connect(welcome, &widgets::WelcomePage::stressResultsDropped, this, [this](const QStringList& paths) {
        m_navigator->goTo({.page = "chips"});
        m_navigator->chipsInView()->askForImport(paths);
    });
}

void MainWindow::updateRail()
{
    using widgets::RailEntry;
    const CaseView* view = caseView();
    for (const RailEntry entry :
         {RailEntry::Timeline, RailEntry::Speed, RailEntry::Failures, RailEntry::Precision, RailEntry::Data})
        m_rail->setState(entry, view && view->pages().hasData(entry), view ? view->pages().countOf(entry) : 0);
    m_rail->setCurrent(m_navigator->currentEntry());
    m_rail->setHistory(m_navigator->history().canGoBack(), m_navigator->history().canGoForward());
}

void MainWindow::applyLanguage(const QString& language)
{
    chooseLanguage(language.toStdString());
    installLanguage();

    m_banner->hide();
    m_current->retranslate();
    makeFrame();
    if (!m_navigator->retranslate())
        m_banner->showNotice(tr("Chips or Hosts holds work of yours, so that page keeps its language. Choose the "
                                "language again when you are done there."));
}

/// The window gets every click before its widgets, which may keep it to themselves.
void MainWindow::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    windowHandle()->installEventFilter(this);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    const Qt::MouseButton button =
        event->type() == QEvent::MouseButtonPress ? static_cast<QMouseEvent*>(event)->button() : Qt::NoButton;
    if (button == Qt::BackButton)
        m_navigator->goBack();
    else if (button == Qt::ForwardButton)
        m_navigator->goForward();
    else
        return QMainWindow::eventFilter(watched, event);
    return true;
}

void MainWindow::applyTheme(const QString& name) const
{
    const bool isDark = name.isEmpty() ? m_isDesktopDark : name == "dark";
    const widgets::Theme& theme = isDark ? widgets::Theme::dark() : widgets::Theme::light();
    theme.apply();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!widgets::localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the source.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = widgets::localPaths(*event->mimeData());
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
