#pragma once

#include "core/base/table.h"
#include "core/case/query/open_case.h"
#include "widgets/parts/ui_command.h"
#include "widgets/timeline/bottom_panel.h"

#include <QJsonObject>

class QLineEdit;

namespace faultline {

class BackgroundJob;
struct CriticalPath;

/// The timeline with its tools and its overview, above the tabs that describe the selection.
class TimelinePage : public QWidget {
    Q_OBJECT

public:
    TimelinePage(const CasePointer& source, Marks& marks, QWidget* parent = nullptr);

    /// Expands its lane, scrolls and zooms to it, and selects it.
    void showSlice(SliceId slice);

    /// Goes there, and selects it as the range.
    void showTime(const ClockedRange& time);

    void showPath(const std::shared_ptr<const CriticalPath>& path);

    /// A moment that was read from the logs.
    void showLogTime(Nanos time);
    void setMarkers(std::shared_ptr<const std::vector<Marker>> markers);

    /// With one for going to each mark. Empty if the case holds no profile.
    UiCommands commands() const;

    /// See `stateOf`.
    QJsonObject state() const;
    void restore(const QJsonObject& state);

    /// See `wholeStateOf`. Empty if the case holds no profile.
    QJsonObject stateForNote() const;

    /// Restores such a state. Without one, it goes to what the note is about.
    void showNote(const Note& note, const QJsonObject& state, const OpenCasePointer& openCase);

    void writeNote();
    void addViewToReport();

signals:
    void stateChanged();
    void markerChosen(const faultline::Marker& marker);
    void controlsWanted();
    void failed(const QString& message);

private:
    QWidget* makeToolRow();
    QWidget* makeFilterBox();
    QWidget* makeFlowsButton();
    QWidget* makeClocksButton();
    void addCommands();
    void connectParts();

    void showFromPanel(SliceId slice);
    void followSelection();
    void followRange();
    void describeSelection();
    void offerTab(BottomPanel::Tab tab);
    void closePanelIfEmpty();
    void setPanelOpen(bool isOpen);

    TimelineView* m_timeline = nullptr;
    SearchBar* m_search = nullptr;
    QLineEdit* m_filter = nullptr;
    BottomPanel* m_panel = nullptr;
    BackgroundJob* m_pathFinder = nullptr;
    UiCommands m_commands;
    std::unique_ptr<QObject> m_keys; ///< These two go before the timeline, which gets events while it is destroyed.
    std::unique_ptr<QObject> m_mouse;
    std::shared_ptr<const std::vector<Marker>> m_markers;
    QJsonObject m_restored;
    bool m_isPanelDismissed = false; ///< By the user, so it does not open by itself.
    bool m_keepsTab = false;         ///< The next selection comes from a list that should stay in view.
};

} // namespace faultline
