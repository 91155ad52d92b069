#pragma once

#include "app/gui/case_adder.h"
#include "app/gui/case_saver.h"
#include "app/gui/navigator.h"
#include "widgets/parts/background_job.h"
#include "widgets/shell/rail.h"

#include <QMainWindow>

class QHBoxLayout;

namespace faultline::app {

class WindowMenus;

/// Puts the parts of the window together, and handles what the desktop asks of it: drops, closing, the theme and the
/// language.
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
    /// As `chooseLanguage` takes it. The case, its notes and the place on each page stay.
    void applyLanguage(const QString& language);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    WindowContext context();
    void makeFrame();
    void makeWelcomePage();
    void updateRail();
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
    // These three are made anew for another language.
    WindowMenus* m_menus = nullptr;
    widgets::Rail* m_rail = nullptr;
    QWidget* m_welcome = nullptr;
    QHBoxLayout* m_columns = nullptr;
    bool m_closesWhenWritten = false;
};

} // namespace faultline::app
