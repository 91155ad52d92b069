#pragma once

#include "core/case/query/location.h"
#include "core/case/query/open_case.h"
#include "widgets/parts/ui_command.h"
#include "widgets/timeline/inspector.h"
#include "widgets/timeline/search_bar.h"

#include <QWidget>

#include <memory>

class QSplitter;

namespace faultline::widgets {

class TimelineTools;

/// The timeline with its tools and its overview, and the panel that describes the selection. It opens and closes that
/// panel. The details of a slice open at the side, so that the lanes keep their height; the wide tables open below.
class TimelinePane : public QWidget {
    Q_OBJECT

public:
    /// The case must hold a capture.
    TimelinePane(const OpenCasePointer& openCase, Marks& marks);

    TimelineView& timeline() const { return *m_timeline; }

    SearchBar& search() const { return *m_search; }

    /// See `TimelineView::setSource`.
    void setSource(const OpenCasePointer& openCase);

    /// Expands its lane, scrolls and zooms to it, and selects it.
    void showSlice(SliceId slice);

    /// Goes there, and selects it as the range.
    void showTime(const ClockedRange& time);
    /// Hides all lanes but those that bear on the slice, or else on the rank.
    void showOnlyEvidence(CaptureId capture, std::optional<SliceId> slice);

    /// With one for going to each mark.
    UiCommands commands() const;

    /// See `stateOf`.
    TimelineState state(const TimelineState& earlier) const;
    void restore(const TimelineState& state);

signals:
    void stateChanged();
    void reportWanted();
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    void addCommands();
    void connectParts();
    void showFromPanel(SliceId slice);
    void followSelection();
    void followRange();
    void followSearch();

    void offerTab(Inspector::Tab tab);
    void closePanelIfEmpty();
    void setPanelOpen(bool isOpen);
    void placePanel(bool isAtSide);
    void movePanel();

    TimelineView* m_timeline;
    SearchBar* m_search;
    TimelineTools* m_tools;
    Inspector* m_panel;
    QSplitter* m_panes = nullptr;
    UiCommands m_commands;
    std::unique_ptr<QObject> m_keys; ///< These two go before the timeline, which gets events while it is destroyed.
    std::unique_ptr<QObject> m_mouse;
    bool m_isPanelDismissed = false; ///< By the user, so it does not open by itself.
    bool m_areDetailsBelow = false;  ///< By the choice of the user.
    bool m_keepsTab = false;         ///< The next selection comes from a list that should stay in view.
    bool m_hadPreviews = false;      ///< The snapshot before this one.
    bool m_isSearchRepeated = false; ///< The next hits are those of a new snapshot, and no news to the user.
};

} // namespace faultline::widgets
