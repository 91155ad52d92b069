#pragma once

#include "core/base/platform/system.h"
#include "core/case/file/case.h"
#include "core/case/file/note_store.h"
#include "core/workspace/report/report_choices.h"

#include <QObject>
#include <QWidget>

class QFileSystemWatcher;
class QUndoStack;

namespace faultline::widgets {

class BackgroundJob;

/// The notes and report choices of the open case. A change shows at once and is saved in the background; what other
/// programs write to the case shows too. What cannot be saved stays here.
class Notebook : public QObject {
    Q_OBJECT

public:
    Notebook(CasePointer source, Annotations stored, QObject* parent);
    ~Notebook() override;

    /// The one that serves this widget or one of its parents. Null if no case is open.
    static Notebook* above(const QWidget& widget);

    /// `view` gives the state of the window, for each new note. It may be null.
    void serve(QWidget& root, std::function<ViewState()> view);

    /// A newer snapshot of the same case.
    void setSource(CasePointer source);

    const Case& source() const { return *m_case; }

    /// In the order in which they were made.
    const std::vector<Note>& notes() const { return m_living; }

    /// With what is left of those that were removed.
    std::vector<Note> allNotes() const;

    /// Null if there is no such note, or no longer.
    const Note* find(const std::string& uid) const;

    /// A new note with its author, a colour and the view of now. It is not kept before `save`.
    Note draft(NoteAnchor anchor) const;

    /// Both can be undone.
    void save(Note note);
    void remove(const std::string& uid);

    QUndoStack& history() const { return *m_history; }

    workspace::ReportChoices reportChoices() const;
    void setReportChoices(const workspace::ReportChoices& choices);

    /// The keys of the findings that the user has dismissed. They belong to the report's choices.
    const std::set<std::string>& dismissed() const { return m_dismissed; }

    void setDismissed(const std::string& key, bool isDismissed);

    void setAuthor(std::string author) { m_author = std::move(author); }

    /// Takes over what another notebook holds, as a merge of cases does. What was removed there is removed here.
    void adopt(const Notebook& other);

    /// What the case file does not hold yet.
    const Annotations& unsaved() const { return m_unsaved; }

    /// Writes that now, and waits. False if it cannot be saved.
    bool flush();

signals:
    void changed();
    void authorChanged(const QString& author);
    void notSaved(const QString& cause);

private:
    const Note* latest(const std::string& uid) const;
    void apply(Note note);
    void stage(const Note& note);
    void synchronize();
    void reload();
    void combine();

    CasePointer m_case;
    Annotations m_stored;
    Annotations m_unsaved;
    std::vector<Note> m_living; ///< Both together.
    std::set<std::string> m_dismissed;
    std::string m_author = loginName();
    std::function<ViewState()> m_view;
    QUndoStack* m_history;
    BackgroundJob* m_writer;
    BackgroundJob* m_reader;
    QFileSystemWatcher* m_watcher;
    bool m_isStale = false; ///< The file has changed during a write.
};

} // namespace faultline::widgets
