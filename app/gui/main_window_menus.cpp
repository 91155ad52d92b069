// The part of `MainWindow` that has its menus and their dialogs.
#include "app/gui/main_window.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/command_palette.h"
#include "widgets/parts/qt_text.h"
#include "widgets/welcome/welcome_page.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace faultline {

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

QStringList askForFolder(QWidget* window)
{
    const QString folder =
        QFileDialog::getExistingDirectory(window, MainWindow::tr("Open a profile or a fault bundle"));
    return folder.isEmpty() ? QStringList() : QStringList{folder};
}

QStringList askForFiles(QWidget* window)
{
    return QFileDialog::getOpenFileNames(window, MainWindow::tr("Open profiles, logs or a case"));
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open Folder…"), QKeySequence::Open, this, &MainWindow::chooseFolder);
    menu->addAction(tr("Open &Files…"), QKeySequence("Ctrl+Shift+O"), this, &MainWindow::chooseFiles);
    m_recentMenu = menu->addMenu(tr("Open &Recent"));
    menu->addAction(tr("Open the &Demo"), this, &MainWindow::openDemo);
    m_addActions << menu->addAction(tr("Add a Fo&lder to the Case…"), this, [this] { add(askForFolder(this)); })
                 << menu->addAction(tr("Add F&iles to the Case…"), this, [this] { add(askForFiles(this)); });
    menu->addAction(tr("&Paste a Log"), QKeySequence::Paste, this, &MainWindow::paste);
    menu->addSeparator();
    menu->addAction(tr("Co&mpare Runs, Tensors or Graphs"), this, &MainWindow::showComparePage);
    m_caseActions << menu->addAction(tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), this, &MainWindow::chooseCaseFile)
                  << menu->addAction(tr("Repor&t…"), QKeySequence("Ctrl+R"), this, &MainWindow::showReportDialog);
    m_exportAction = menu->addAction(tr("&Export as Chrome Trace…"), this, &MainWindow::chooseTraceFile);
    menu->addAction(tr("&Close Case"), QKeySequence("Ctrl+Shift+W"), this, [this] {
        if (mayLeaveCase())
            closeCase();
    });
    menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addChoices(*menu, {{"", tr("Theme of the &Desktop")}, {"light", tr("&Light Theme")}, {"dark", tr("Dar&k Theme")}},
               m_preferences.theme(), [this](const QString& theme) {
                   m_preferences.setTheme(theme);
                   applyTheme(theme);
               });
    menu->addSeparator();

    // These are for one who cannot read the present language.
    addChoices(*menu, {{"", tr("Language of the Desk&top")}, {"en", "English"}, {"zh_CN", "简体中文"}},
               m_preferences.language(), [this](const QString& language) {
                   m_preferences.setLanguage(language);
                   m_banner->showNotice(
                       "The language changes when Faultline starts again. 重新启动 Faultline 后，语言设置生效。");
               });
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Command Palette…"), QKeySequence("Ctrl+Shift+P"), this,
                    [this] { new CommandPalette(commands(), this); });
    menu->addAction(tr("&Keyboard and Mouse"), Qt::Key_F1, this, &MainWindow::showControls);
    menu->addAction(tr("&About Faultline"), this, [this] {
        QMessageBox::about(this, tr("About Faultline"),
                           tr("Faultline %1\nA trace and fault analyzer for Huawei Ascend NPUs.\n\n"
                              "Free software under the GNU GPL, version 3 or later, without any warranty.")
                               .arg(FAULTLINE_VERSION));
    });
}

/// Those of the case, and then the items of the menus.
UiCommands MainWindow::commands() const
{
    static const QRegularExpression chineseMnemonic(R"(\([A-Z]\))");
    UiCommands items;
    for (const QAction* menu : menuBar()->actions()) {
        for (QAction* item : menu->menu()->actions()) {
            if (!item->isSeparator() && !item->menu() && item->isEnabled())
                items.push_back(
                    {item->iconText().remove(chineseMnemonic), item->shortcuts(), [item] { item->trigger(); }});
        }
    }

    UiCommands commands = m_caseView ? m_caseView->commands() : UiCommands();
    addSection(commands, tr("Window"), std::move(items));
    return commands;
}

void MainWindow::showControls()
{
    showControlsSheet(commands(), this);
}

void MainWindow::chooseFolder()
{
    if (const QStringList folder = askForFolder(this); !folder.isEmpty())
        open(folder);
}

void MainWindow::chooseFiles()
{
    if (const QStringList files = askForFiles(this); !files.isEmpty())
        open(files);
}

void MainWindow::chooseTraceFile()
{
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Export as Chrome trace"), "trace.json.gz",
                                                          tr("Chrome traces (*.json.gz *.json)"));
        !path.isEmpty())
        exportTraceTo(path);
}

void MainWindow::refreshRecent()
{
    const QList<QStringList> recent = m_preferences.recent();
    m_welcome->setRecent(recent);
    m_recentMenu->clear();
    m_recentMenu->setEnabled(!recent.isEmpty());
    for (const QStringList& paths : recent)
        m_recentMenu->addAction(plainCaption(titleOfPaths(paths)), this, [this, paths] { open(paths); });
}

} // namespace faultline
