#pragma once

#include "widgets/shell/page.h"

#include <optional>

class QLabel;

namespace faultline::widgets {

class BackgroundJob;
class ContentPane;
class Marks;
class TimelinePane;

/// Takes the timeline to locations, and carries its state from one snapshot to the next.
class TimelinePage : public Page {
    Q_OBJECT

public:
    explicit TimelinePage(Marks& marks);

    explicit TimelinePage(const PageContext& context) : TimelinePage(context.marks) {}

    void goTo(const Location& location) override;
    Location location() const override;
    void writeNote() override;
    UiCommands commands() const override;

    /// The state that a case saves. Nothing while the case holds no profile.
    std::optional<TimelineState> state() const;
    void restore(const TimelineState& state);

    /// Whether the user has changed nothing since it was first shown or restored.
    bool isUntouched() const { return state() == m_untouched; }

signals:
    void stateChanged();

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    std::vector<Message> summaries() const override;

private:
    void makePane();
    void showNewSource();
    void startFrom(const std::optional<TimelineState>& state);
    void showSubject(const Location& location);
    void showCriticalPath(const Scope& scope, bool movesView);
    void addViewToReport();

    Marks& m_marks;
    QWidget* m_frame;
    ContentPane* m_content;
    BackgroundJob* m_pathFinder;
    QLabel* m_loadingNote;
    TimelinePane* m_pane = nullptr;           ///< Null while the case holds no profile.
    std::optional<TimelineState> m_restored;  ///< It may tell of ranks that are not imported yet.
    std::optional<TimelineState> m_untouched; ///< What `state` gave right after that, until the user changes it.
};

} // namespace faultline::widgets
