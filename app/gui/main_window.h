#pragma once

#include "app/gui/case_adder.h"
#include "app/gui/case_saver.h"
#include "app/gui/navigator.h"

#include <QMainWindow>

namespace faultline::app {

class WindowMenus;

/// Puts the parts of the window together, and handles what the desktop asks of it: drops, closing and the theme.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace workspace, Saving saving = Saving::View);
    ~MainWindow() override;

    CurrentCase& currentCase() const { return *m_current; }

    CaseOpener& opener() const { return *m_opener; }

    CaseAdder& adder() const { return *m_adder; }

    CaseSaver& saver() const { return *m_saver; }

    Navigator& navigator() const { return *m_navigator; }

    /// Null while no case is open.
    CaseView* caseView() const { return m_current->view(); }

    /// `light`, `dark`, or empty to follow the desktop.
    void applyTheme(const QString& name) const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    WindowContext context();
    void addWelcomePage();
    void closeIfWritten();

    Workspace m_workspace;
    Preferences m_preferences;
    bool m_isDesktopDark;
    widgets::BackgroundJob* m_importer;
    widgets::BackgroundJob* m_writer; ///< For the files that the user has asked for.
    widgets::Banner* m_banner;
    QStackedWidget* m_screens;
    CurrentCase* m_current;
    CaseOpener* m_opener;
    CaseAdder* m_adder;
    CaseSaver* m_saver;
    Navigator* m_navigator;
    WindowMenus* m_menus;
    bool m_closesWhenWritten = false;
};

} // namespace faultline::app
