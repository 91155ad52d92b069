#pragma once

#include "app/gui/case_view.h"

#include <QElapsedTimer>
#include <QObject>
#include <QStringList>

class QUndoGroup;

namespace faultline::app {

/// What is to be opened, and how.
struct OpenRequest {
    QStringList paths;
    std::string page;          ///< Empty for the one in view, or else the Overview.
    bool carriesNotes = false; ///< It takes over the notes of the case that is open.
    chips::NamedHost host;     ///< Of its logs, if that is known.
};

/// The case that is open, if there is one, with its view and its notes.
class CurrentCase : public QObject {
    Q_OBJECT

public:
    CurrentCase(const WindowContext& context, Saving saving);
    ~CurrentCase() override;

    /// These are null while no case is open.
    CaseView* view() const { return m_view; }

    widgets::Notebook* notebook() const { return m_notebook; }

    /// Undoes and redoes changes to the notes.
    QUndoGroup& noteHistory() const { return *m_noteHistory; }

    /// What a paste or an addition is opened together with. Empty if nothing can be added.
    const QStringList& joinablePaths() const { return m_joinablePaths; }

    bool isAt(const Path& casePath) const;

    /// Another snapshot of the open case goes to the pages that are there. Any other case takes its place.
    void show(const LoadedCase& loaded, const OpenRequest& request);

    /// The same for the part of a case that an import has finished so far.
    void preview(const LoadedCase& loaded, const OpenRequest& request);

    void close();

    /// Asks first if there are notes that cannot be saved.
    bool mayLeave();

    void showReportDialog();
    /// See `CaseView::retranslate`.
    void retranslate();

signals:
    void changed();
    void pagesChanged();
    void saveAsWanted();
    void navigate(const faultline::Location& location);

private:
    void display(const LoadedCase& loaded, const OpenRequest& request, Saving saving);
    void makeView(LoadedCase loaded, const OpenRequest& request, Saving saving);
    void makeNotebook(const LoadedCase& loaded, bool carriesNotes);
    void removeView();
    void showName();
    void tellOfWarnings();
    bool isUntouchedGlimpse() const;

    WindowContext m_context;
    Saving m_saving;
    QUndoGroup* m_noteHistory;
    CaseView* m_view = nullptr;
    widgets::Notebook* m_notebook = nullptr;
    QStringList m_joinablePaths;
    QString m_name;
    QElapsedTimer m_sinceShown;
};

} // namespace faultline::app
