#pragma once

#include "app/gui/case_adder.h"
#include "app/gui/case_saver.h"
#include "app/gui/navigator.h"
#include "widgets/parts/ui_command.h"

#include <QList>
#include <QObject>

class QAction;
class QMenu;
class QMenuBar;

namespace faultline::app {

/// The menus of the window, and the palette and the sheet of keys that list their items.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    /// What the items act on.
    struct Targets {
        CurrentCase& current;
        CaseOpener& opener;
        CaseAdder& adder;
        CaseSaver& saver;
        Navigator& navigator;
    };

    WindowMenus(const WindowContext& context, QMenuBar& bar, const Targets& targets);

    void chooseFolder();
    void chooseFiles();

signals:
    void themeChosen(const QString& theme);
    void languageChosen(const QString& language);

private:
    void addFileMenu();
    void addNotesMenu();
    void addHostMenu();
    void addViewMenu();
    void addHelpMenu();
    void addPageItem(QMenu& menu, const QString& title, const std::string& page, const QKeySequence& keys = {});
    void listRecent();
    void enableItems();
    widgets::UiCommands commands() const;
    void showKeys();

    WindowContext m_context;
    QMenuBar& m_bar;
    Targets m_targets;
    QMenu* m_recentMenu = nullptr;
    QAction* m_exportItem = nullptr;
    QList<QAction*> m_caseItems;      ///< They need the open case in view.
    QList<QAction*> m_wholeCaseItems; ///< They also need its import to have ended.
    QList<QAction*> m_addItems;
};

} // namespace faultline::app
