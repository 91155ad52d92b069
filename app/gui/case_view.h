#pragma once

#include "app/gui/loaded_case.h"
#include "app/gui/window_context.h"
#include "core/workspace/report/report.h"
#include "widgets/compare/compare_services.h"
#include "widgets/kit/chip_row.h"
#include "widgets/notes/marks.h"
#include "widgets/shell/page.h"
#include "widgets/shell/page_stack.h"
#include "widgets/shell/shared_scope.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline::widgets {
class NotesPanel;
} // namespace faultline::widgets

namespace faultline::app {

class DiagnosisUpdater;
class ViewSaver;

/// One case in the window: its pages under a row with its name, tabs and buttons, beside the list of its notes.
class CaseView : public QWidget {
    Q_OBJECT

public:
    /// No page is shown before `PageStack::goTo`. The notebook must outlive it.
    CaseView(const LoadedCase& loaded, Saving saving, widgets::Notebook& notebook, widgets::CompareServices services);
    ~CaseView() override;

    /// A newer snapshot of the same case. The pages stay.
    void setCase(const LoadedCase& loaded, Saving saving);
    void setName(const QString& name);
    /// Makes all its widgets anew, in the language of now. Each page keeps its place.
    void retranslate();

    const widgets::CaseSnapshot& snapshot() const { return m_pages->snapshot(); }

    const Case& source() const { return *snapshot().source; }

    widgets::PageStack& pages() const { return *m_pages; }

    DiagnosisUpdater& diagnosisUpdater() const { return *m_diagnosisUpdater; }

    /// With the notes as they are now.
    workspace::ReportedCase reported() const;

    void setNotesShown(bool areShown);
    bool areNotesShown() const;

signals:
    void navigate(const faultline::Location& location);
    void reportWanted();
    void pagesChanged();
    void failed(const QString& message);

private:
    widgets::PageContext pageContext();
    void makeWidgets(const widgets::CaseSnapshot& snapshot);
    QWidget* makeTopRow();
    QWidget* makeNotesButton();
    void followSource();

    widgets::Notebook& m_notebook;
    widgets::Marks* m_marks;
    widgets::SharedScope* m_scope;
    DiagnosisUpdater* m_diagnosisUpdater;
    ViewSaver* m_viewSaver;
    widgets::CompareServices m_services;
    QString m_name;
    QWidget* m_content = nullptr; ///< Holds all of the following.
    widgets::PageStack* m_pages = nullptr;
    widgets::NotesPanel* m_notes = nullptr;
    QLabel* m_nameLabel = nullptr;
    widgets::ChipRow* m_tags = nullptr;
    QWidget* m_badge = nullptr;
    QPushButton* m_notesButton = nullptr;
    QPushButton* m_reportButton = nullptr;
};

} // namespace faultline::app
