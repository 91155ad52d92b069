#pragma once

#include "app/opening/case_history.h"
#include "core/case/file/note_store.h"
#include "core/case/query/open_case.h"
#include "core/workspace/report/report.h"
#include "widgets/compare/compare_services.h"
#include "widgets/parts/ui_command.h"
#include "widgets/timeline/markers.h"

#include <QJsonObject>
#include <QWidget>

class QStackedWidget;
class QTabBar;
class QTimer;
class QToolButton;

namespace faultline {

class BackgroundJob;
class Marks;
class Notebook;
class NotesPanel;
class SharedScope;
class TimelinePage;

/// What the user has made of a case's view. It holds no ids, so it suits any snapshot or new import of the case.
struct CaseViewState {
    QJsonObject timeline;

    QString page; ///< This and the query last only in memory; either may be empty.
    QString sql;
};

/// A case and what is worked out, in the background, before it is shown.
struct LoadedCase {
    CasePointer source;
    OpenCasePointer openCase;
    std::shared_ptr<const Diagnosis> diagnosis;
    std::shared_ptr<const LogIndex> logs;
    std::shared_ptr<const TimelineLinks> links;
    std::shared_ptr<const std::vector<Marker>> markers;

    bool hasLogs = false;
    CaseViewState state; ///< This and the next are as the case has them saved.
    Annotations annotations;

    HistoryUse history;
    std::optional<Message> historyWarning;

    static LoadedCase of(const CasePointer& source, Progress& progress, HistoryUse history = {});

    /// Diagnoses it with what the history knows, and puts the logs on the profile's clock.
    void weigh(std::optional<Nanos> utcOffset, Progress& progress);
};

/// The pages of one case under their tabs. A page is built when it is first shown.
class CaseView : public QWidget {
    Q_OBJECT

public:
    enum class Memory : std::uint8_t { SavesView, SavesNothing };

    /// Starts in `loaded.state`. It saves the view soon after each change, and when it is deleted.
    CaseView(LoadedCase loaded, Notebook& notebook, Memory memory, const CompareServices& services,
             QWidget* parent = nullptr);
    ~CaseView() override;

    const Case& source() const { return *m_loaded.source; }

    const CasePointer& sharedSource() const { return m_loaded.source; }

    CaseViewState state() const;

    /// Going to each page, and all that the timeline can do.
    UiCommands commands();

    /// Pages go by their English titles in lower case. `notes` is the timeline beside the list of notes.
    void showPage(const QString& name);
    QString currentPage() const;
    void showSlice(SliceId slice);

    /// With the notes as they are now.
    ReportedCase reported() const;

    /// On what the current page has selected; else on the whole case.
    void writeNote();

    /// Restores the view in which it was made.
    void showNote(const Note& note);
    void setNotesShown(bool areShown);
    bool areNotesShown() const;

    /// In the background, with what the history knows now.
    void weighAgain();

signals:
    void controlsWanted();
    void reportWanted();
    void chipWanted(std::optional<std::int64_t> chip);
    void failed(const QString& message);

private:
    struct Page {
        QString name;
        QString title;
        std::function<QWidget*()> make;
        QWidget* widget = nullptr;
    };

    void addPage(const QString& name, const QString& title, std::function<QWidget*()> make);
    void addSpeedPages();
    QWidget* makeTabRow();
    QWidget* makeNotesButton();
    QWidget* besideNotes(QWidget* pages);
    std::string viewForNote() const;
    QWidget* makeTimelinePage();
    QWidget* makeFaultsPage();
    QWidget* makeLogsPage();
    QWidget* makeSqlPage();
    QWidget* built(int index);
    void activate(int index);
    void turnPage(int steps);
    void showFault(std::size_t failure);
    void showLine(const LogLine& line);
    void showLineOf(const NoteAnchor& anchor);
    void showTime(const ClockedRange& time);
    void showLogTime(Nanos time);
    void chooseUtcOffset(std::optional<Nanos> offset);
    void nameHost(const NamedHost& host);
    void enterFaultNotes();
    void takeWeighed(const LoadedCase& weighed);
    void rebuildPages(const QStringList& names);
    void saveView();

    /// Connects the signals that several pages have.
    template<typename PageType>
    PageType* wired(PageType* page);

    template<typename PageType>
    PageType& shown(const QString& name)
    {
        showPage(name);
        return *findChild<PageType*>();
    }

    LoadedCase m_loaded;
    std::optional<Nanos> m_utcOffset;      ///< As the user has chosen it.
    std::vector<std::string> m_faultNotes; ///< As the history was given them.
    std::vector<Page> m_pages;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    BackgroundJob* m_linker;
    BackgroundJob* m_zoneWriter;
    BackgroundJob* m_lineFinder;
    Notebook& m_notebook;
    NotesPanel* m_notes = nullptr;
    QToolButton* m_notesButton = nullptr;
    Marks* m_marks = nullptr;
    SharedScope* m_scope;
    TimelinePage* m_timeline = nullptr; ///< Null until it is built.
    bool m_savesView = false;
    QTimer* m_saveTimer;
    QJsonObject m_savedView;
};

} // namespace faultline
