#pragma once

#include "core/case/query/location.h"
#include "widgets/parts/ui_command.h"
#include "widgets/timeline/bottom_panel.h"

#include <QWidget>

#include <memory>

namespace faultline::widgets {

class TimelineTools;

/// The timeline with its tools and its overview, above the panel that describes the selection. It opens and closes
/// that panel.
class TimelinePane : public QWidget {
    Q_OBJECT

public:
    /// The case must hold a capture.
    TimelinePane(const CasePointer& source, Marks& marks);

    TimelineView& timeline() const { return *m_timeline; }

    SearchBar& search() const { return *m_search; }

    /// See `TimelineView::setSource`.
    void setSource(const CasePointer& source);

    /// Expands its lane, scrolls and zooms to it, and selects it.
    void showSlice(SliceId slice);

    /// Goes there, and selects it as the range.
    void showTime(const ClockedRange& time);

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
    void offerTab(BottomPanel::Tab tab);
    void closePanelIfEmpty();
    void setPanelOpen(bool isOpen);

    TimelineView* m_timeline;
    SearchBar* m_search;
    TimelineTools* m_tools;
    BottomPanel* m_panel;
    UiCommands m_commands;
    std::unique_ptr<QObject> m_keys; ///< These two go before the timeline, which gets events while it is destroyed.
    std::unique_ptr<QObject> m_mouse;
    bool m_isPanelDismissed = false; ///< By the user, so it does not open by itself.
    bool m_keepsTab = false;         ///< The next selection comes from a list that should stay in view.
    bool m_isSearchRepeated = false; ///< The next hits are those of a new snapshot, and no news to the user.
};

} // namespace faultline::widgets
