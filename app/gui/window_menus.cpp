#include "app/gui/window_menus.h"

#include "widgets/kit/qt_text.h"
#include "widgets/parts/command_palette.h"
#include "widgets/welcome/welcome_page.h"

#include <QAction>
#include <QActionGroup>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QUndoGroup>

#include <functional>

namespace faultline::app {

namespace {

/// Values with their titles.
using MenuChoices = std::vector<std::pair<QString, QString>>;

void addChoices(QMenu& menu, const MenuChoices& choices, const QString& current,
                const std::function<void(const QString&)>& choose)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [value, title] : choices) {
        QAction* action = group->addAction(menu.addAction(title, &menu, [choose, chosen = value] { choose(chosen); }));
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

QStringList askForFolder(QWidget& window)
{
    const QString folder =
        QFileDialog::getExistingDirectory(&window, WindowMenus::tr("Open a profile or a fault bundle"));
    return folder.isEmpty() ? QStringList() : QStringList{folder};
}

QStringList askForFiles(QWidget& window)
{
    return QFileDialog::getOpenFileNames(&window, WindowMenus::tr("Open profiles, logs or a case"));
}

} // namespace

WindowMenus::WindowMenus(const WindowContext& context, QMenuBar& bar, const Targets& targets)
    : QObject(&context.window), m_context(context), m_bar(bar), m_targets(targets)
{
    addFileMenu();
    addNotesMenu();
    addHostMenu();
    addViewMenu();
    addHelpMenu();
    listRecent();
    enableItems();

    connect(&context.screens, &QStackedWidget::currentChanged, this, &WindowMenus::enableItems);
    connect(&targets.current, &CurrentCase::changed, this, &WindowMenus::enableItems);
    connect(&targets.opener, &CaseOpener::recentChanged, this, &WindowMenus::listRecent);
    connect(&targets.navigator, &Navigator::keysWanted, this, &WindowMenus::showKeys);
    connect(&targets.navigator, &Navigator::folderWanted, this, &WindowMenus::chooseFolder);
    connect(&targets.navigator, &Navigator::filesWanted, this, &WindowMenus::chooseFiles);
}

void WindowMenus::addFileMenu()
{
    QMenu* menu = m_bar.addMenu(tr("&File"));
    menu->addAction(tr("&Open Folder…"), QKeySequence::Open, this, &WindowMenus::chooseFolder);
    menu->addAction(tr("Open &Files…"), QKeySequence("Ctrl+Shift+O"), this, &WindowMenus::chooseFiles);
    m_recentMenu = menu->addMenu(tr("Open &Recent"));
    menu->addAction(tr("Open the &Demo"), &m_targets.opener, &CaseOpener::openDemo);
    m_addItems << menu->addAction(tr("Add a Fo&lder to the Case…"), this,
                                  [this] { m_targets.adder.add(askForFolder(m_context.window)); });
    m_addItems << menu->addAction(tr("Add F&iles to the Case…"), this,
                                  [this] { m_targets.adder.add(askForFiles(m_context.window)); });
    menu->addAction(tr("&Paste a Log"), QKeySequence::Paste, &m_targets.adder, &CaseAdder::paste);

    menu->addSeparator();
    addPageItem(*menu, tr("Co&mpare Runs, Tensors or Graphs"), "compare");
    m_wholeCaseItems << menu->addAction(tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), &m_targets.saver,
                                        &CaseSaver::chooseCaseFile);
    m_wholeCaseItems << menu->addAction(tr("Repor&t…"), QKeySequence("Ctrl+R"), &m_targets.current,
                                        &CurrentCase::showReportDialog);
    m_exportItem = menu->addAction(tr("&Export as Chrome Trace…"), &m_targets.saver, &CaseSaver::chooseTraceFile);
    menu->addAction(tr("&Close Case"), QKeySequence("Ctrl+Shift+W"), this, [this] {
        if (m_targets.current.mayLeave())
            m_targets.current.close();
    });
    menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), &m_context.window, &QWidget::close);
}

void WindowMenus::addNotesMenu()
{
    QAction* undo = m_targets.current.noteHistory().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_targets.current.noteHistory().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    QMenu* menu = m_bar.addMenu(tr("&Notes"));
    m_caseItems << menu->addAction(tr("&Write a Note…"), QKeySequence("Ctrl+N"), this,
                                   [this] { m_targets.current.view()->pages().currentPage().writeNote(); });
    m_caseItems << menu->addAction(tr("Show or Hide the &List of Notes"), QKeySequence("Ctrl+Shift+N"), this, [this] {
        CaseView& view = *m_targets.current.view();
        view.setNotesShown(!view.areNotesShown());
    });
    menu->addSeparator();
    menu->addActions({undo, redo});
}

void WindowMenus::addHostMenu()
{
    QMenu& menu = *m_bar.addMenu(tr("H&ost"));
    addPageItem(menu, tr("&Devices"), "devices", QKeySequence("Ctrl+D"));
    addPageItem(menu, tr("&Capture"), "capture", QKeySequence("Ctrl+Shift+D"));
    addPageItem(menu, tr("C&hips and Stress Tests"), "chips", QKeySequence("Ctrl+H"));
    addPageItem(menu, tr("D&octor"), "doctor");
    addPageItem(menu, tr("&Rank Table"), "rank table");
    addPageItem(menu, tr("&Environment"), "environment");
}

void WindowMenus::addViewMenu()
{
    QMenu& menu = *m_bar.addMenu(tr("&View"));
    menu.addAction(tr("&Back"), QKeySequence("Alt+Left"), &m_targets.navigator, &Navigator::goBack);
    menu.addAction(tr("&Forward"), QKeySequence("Alt+Right"), &m_targets.navigator, &Navigator::goForward);
    addPageItem(menu, tr("&Start Page"), "welcome");
    menu.addSeparator();
    const MenuChoices themes = {
        {"", tr("Theme of the &Desktop")}, {"light", tr("&Light Theme")}, {"dark", tr("Dar&k Theme")}};
    addChoices(menu, themes, m_context.preferences.theme(), [this](const QString& theme) {
        m_context.preferences.setTheme(theme);
        emit themeChosen(theme);
    });
    menu.addSeparator();

    // These are for one who cannot read the present language.
    const MenuChoices languages = {{"", tr("Language of the Desk&top")}, {"en", "English"}, {"zh_CN", "简体中文"}};
    addChoices(menu, languages, m_context.preferences.language(), [this](const QString& language) {
        m_context.preferences.setLanguage(language);
        emit languageChosen(language);
    });
}

void WindowMenus::addHelpMenu()
{
    QMenu* menu = m_bar.addMenu(tr("&Help"));
    menu->addAction(tr("&Command Palette…"), QKeySequence("Ctrl+Shift+P"), this,
                    [this] { new widgets::CommandPalette(commands(), &m_context.window); });
    menu->addAction(tr("&Keyboard and Mouse"), Qt::Key_F1, this, &WindowMenus::showKeys);
    menu->addAction(tr("&About Faultline"), this, [this] {
        QMessageBox::about(&m_context.window, tr("About Faultline"),
                           tr("Faultline %1\nA trace and fault analyzer for Huawei Ascend NPUs.\n\n"
                              "Free software under the GNU GPL, version 3 or later, without any warranty.")
                               .arg(FAULTLINE_VERSION));
    });
}

void WindowMenus::addPageItem(QMenu& menu, const QString& title, const std::string& page, const QKeySequence& keys)
{
    menu.addAction(title, keys, this, [this, page] { m_targets.navigator.goTo({.page = page}); });
}

void WindowMenus::listRecent()
{
    const QList<QStringList> recent = m_context.preferences.recent();
    m_recentMenu->clear();
    m_recentMenu->setEnabled(!recent.isEmpty());
    for (const QStringList& paths : recent)
        m_recentMenu->addAction(widgets::plainCaption(widgets::titleOfPaths(paths)), this,
                                [this, paths] { m_targets.opener.open(paths); });
}

void WindowMenus::enableItems()
{
    const CaseView* view = m_targets.current.view();
    const bool isInView = view && m_context.screens.currentWidget() == view;
    const bool isWhole = view && !view->source().isPartial();
    for (QAction* item : std::as_const(m_caseItems))
        item->setEnabled(isInView);
    for (QAction* item : std::as_const(m_wholeCaseItems))
        item->setEnabled(isInView && isWhole);
    for (QAction* item : std::as_const(m_addItems))
        item->setEnabled(!m_targets.current.joinablePaths().isEmpty());
    m_exportItem->setEnabled(isWhole && !view->source().captures().empty());
}

/// Those of the case, and then the items of the menus.
widgets::UiCommands WindowMenus::commands() const
{
    static const QRegularExpression chineseMnemonic(R"(\([A-Z]\))");
    widgets::UiCommands items;
    for (const QAction* menu : m_bar.actions()) {
        for (QAction* item : menu->menu()->actions()) {
            if (!item->isSeparator() && !item->menu() && item->isEnabled())
                items.push_back({.title = item->iconText().remove(chineseMnemonic),
                                 .keys = item->shortcuts(),
                                 .run = [item] { item->trigger(); }});
        }
    }

    const CaseView* view = m_targets.current.view();
    widgets::UiCommands commands = view ? view->pages().commands() : widgets::UiCommands();
    widgets::addSection(commands, tr("Window"), std::move(items));
    return commands;
}

void WindowMenus::showKeys()
{
    widgets::showControlsSheet(commands(), &m_context.window);
}

void WindowMenus::chooseFolder()
{
    if (const QStringList folder = askForFolder(m_context.window); !folder.isEmpty())
        m_targets.opener.open(folder);
}

void WindowMenus::chooseFiles()
{
    if (const QStringList files = askForFiles(m_context.window); !files.isEmpty())
        m_targets.opener.open(files);
}

} // namespace faultline::app
