#pragma once

#include "app/gui/case_view.h"
#include "app/gui/preferences.h"
#include "app/opening/workspace.h"
#include "core/hosts/devices/device_reader.h"

#include <QMainWindow>

class QMenu;
class QUndoGroup;

namespace faultline {

class BackgroundJob;
class Banner;
class CapturePane;
class ChipsController;
class GrowingCase;
class HostPage;
class Notebook;
class WelcomePage;
struct CaptureOutcome;
struct CaptureRequest;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With `SavesNothing`, cases also open without the view that they have saved.
    explicit MainWindow(Workspace workspace, CaseView::Memory memory = CaseView::Memory::SavesView);

    ~MainWindow() override;

    /// Imports in the background. What is open stays usable until the new case is ready.
    void open(const QStringList& paths);
    void openOnPage(const QStringList& paths, const QString& page);
    void openDemo();

    /// Opens `paths` together with the case that is open, and keeps its notes. A saved case takes them into its file.
    void add(const QStringList& paths);

    /// `page` may be empty for the one that suits the case. If it is another snapshot of the case that is open,
    /// the view and the page are carried over.
    void showCase(LoadedCase loaded, const QStringList& paths, const QString& page = {});
    void closeCase();

    /// Writes the whole case as Chrome trace JSON, in the background.
    void exportTraceTo(const QString& path);

    /// Copies the case with its notes, in the background, and goes on in the copy.
    void saveCaseTo(const QString& path);

    /// How long an import runs before the ranks that it has finished are shown.
    void setPreviewDelay(std::chrono::milliseconds delay) { m_previewDelay = delay; }

    /// By the name of one of its panes.
    void showHostPage(const QString& pane);

    /// The demo's fleet goes with a synthetic case, and the user's own with any other.
    void showChipsPage(std::optional<std::int64_t> chip = {});

    /// Before the host page is first shown. It names the program that calls DCMI, and how long to wait for that.
    void setDeviceReader(DeviceReader reader) { m_deviceReader = std::move(reader); }

    /// Null on the welcome page.
    CaseView* caseView() const { return m_caseView; }

    /// `light`, `dark`, or empty to follow the desktop.
    void applyTheme(const QString& name) const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addNotesMenu();
    void addHostMenu();
    void addViewMenu();
    void addHelpMenu();
    UiCommands commands() const;
    void showControls();
    void showComparePage();
    void replaceView(LoadedCase loaded, const QStringList& paths, const QString& page, CaseView::Memory memory);
    void join(const QStringList& kept, const QStringList& added, const QString& page);
    void extendSavedCase(const QString& casePath, const QStringList& added, const QString& page);
    void startOpening(const QStringList& paths, const QString& page, bool carriesNotes, const NamedHost& host = {},
                      const std::function<void()>& then = {});
    void makeHostPage();
    void showCaseOrWelcome();
    void openCapture(const CaptureRequest& request, const CaptureOutcome& outcome);
    void announceCapture(const CaptureRequest& request, const CaptureOutcome& outcome);
    bool offerCollection(const CaptureRequest& request, const CaptureOutcome& outcome, const Diagnosis& diagnosis);
    bool mayEndCapture();
    void useNotebookOf(const LoadedCase& loaded);
    void removeView();
    void setJoinablePaths(const QStringList& paths);
    bool mayLeaveCase();
    void closeIfWritten();
    void chooseCaseFile();
    void showReportDialog();
    void endPreview();
    void paste();
    void chooseTraceFile();
    void chooseFolder();
    void chooseFiles();
    void refreshRecent();
    void announceWarnings(const Case& source);

    Workspace m_workspace;
    CaseView::Memory m_memory;
    Preferences m_preferences;
    bool m_isDesktopDark;
    BackgroundJob* m_opener;
    BackgroundJob* m_exporter;
    GrowingCase* m_growing = nullptr; ///< Null unless an import runs.
    std::chrono::milliseconds m_previewDelay{1000};
    Banner* m_banner;
    WelcomePage* m_welcome;
    QStackedWidget* m_stack;
    CaseView* m_caseView = nullptr;
    QWidget* m_comparePage = nullptr;   ///< For comparing without a case; null until then.
    HostPage* m_hostPage = nullptr;     ///< Null until it is asked for.
    ChipsController* m_chips = nullptr; ///< Likewise.
    CapturePane* m_capturePane = nullptr;
    DeviceReader m_deviceReader;
    QMenu* m_recentMenu = nullptr;
    QAction* m_exportAction = nullptr;
    QList<QAction*> m_caseActions; ///< They need the open case in view.
    QList<QAction*> m_addActions;
    QUndoGroup* m_histories = nullptr;
    Notebook* m_notebook = nullptr; ///< It outlives the views of a case that is still being imported.
    bool m_carriesNotes = false;    ///< The case that is being opened takes over the notes of the open one.
    bool m_closesWhenWritten = false;
    QStringList m_joinablePaths; ///< What a paste or an addition is opened together with.
};

} // namespace faultline
