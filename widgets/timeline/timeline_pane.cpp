#include "widgets/timeline/timeline_pane.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/timeline/lane_order.h"
#include "widgets/timeline/overview_strip.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_commands.h"
#include "widgets/timeline/timeline_keys.h"
#include "widgets/timeline/timeline_mouse.h"
#include "widgets/timeline/timeline_state.h"
#include "widgets/timeline/timeline_tools.h"

#include <QApplication>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>
#include <QTimer>

#include <utility>

namespace faultline::widgets {

TimelinePane::TimelinePane(const OpenCasePointer& openCase, Marks& marks)
    : m_timeline(new TimelineView(openCase, marks)),
      m_search(new SearchBar(*m_timeline)),
      m_tools(new TimelineTools(*m_timeline, m_search)),
      m_panel(new Inspector(*m_timeline, *m_search))
{
    auto* overview = new OverviewStrip(*m_timeline);
    connect(overview, &OverviewStrip::failed, this, &TimelinePane::failed);

    auto* lanes = new QWidget;
    tightColumn(lanes, {overview, m_timeline});
    m_panes = splitPanes(Qt::Vertical, lanes, 67, m_panel, 33);
    tightColumn(this, {m_tools, m_panes});
    m_panel->hide();
    setFocusProxy(m_timeline);
    addCommands();
    connectParts();
}

void TimelinePane::connectParts()
{
    connect(m_timeline, &TimelineView::selectionChanged, this, &TimelinePane::followSelection);
    connect(m_timeline, &TimelineView::rangeChanged, this, &TimelinePane::followRange);
    connect(m_timeline, &TimelineView::markerChosen, this, [this](const Marker& marker) {
        if (const std::optional<Location> location = marker.location())
            emit navigate(*location);
    });
    connect(m_timeline, &TimelineView::navigate, this, &TimelinePane::navigate);
    connect(m_panel, &Inspector::moveWanted, this, &TimelinePane::movePanel);
    connect(m_search, &SearchBar::hitChosen, this, &TimelinePane::showFromPanel);
    connect(m_search, &SearchBar::searchChanged, this, &TimelinePane::followSearch);
    connect(m_panel, &Inspector::navigate, this, [this](const Location& location) {
        // A jump to another rank goes through the window, so that Back undoes it.
        const auto& selection = m_timeline->selection();
        if (location.slice && selection && m_panel->currentIndex() == Inspector::Detail &&
            selection->slice.id.capture != location.slice->capture)
            emit navigate(location);
        else if (location.slice)
            showFromPanel(*location.slice);
        m_timeline->setFocus();
    });
    connect(m_tools, &TimelineTools::controlsWanted, this, [this] { emit navigate({.page = "keys"}); });
    connect(m_tools, &TimelineTools::clocksWanted, this, [this] {
        m_isPanelDismissed = false;
        offerTab(Inspector::Clocks);
    });

    for (const auto signal : {&TimelineView::viewChanged, &TimelineView::selectionChanged, &TimelineView::rangeChanged})
        connect(m_timeline, signal, this, &TimelinePane::stateChanged);
    connect(&m_timeline->clocks(), &RankClocks::changed, this, &TimelinePane::stateChanged);

    connect(m_timeline, &TimelineView::failed, this, &TimelinePane::failed);
    connect(m_search, &SearchBar::failed, this, &TimelinePane::failed);
    connect(m_panel, &Inspector::failed, this, &TimelinePane::failed);
}

/// Keys with Ctrl work on the whole page, and the others only while the timeline has the focus.
void TimelinePane::addCommands()
{
    const auto hasSearch = [this] { return m_search->search() != nullptr; };
    const auto filterLanes = [this] { m_tools->startFiltering(); };
    const auto togglePanel = [this] {
        m_isPanelDismissed = !m_panel->isHidden();
        setPanelOpen(!m_isPanelDismissed);
    };

    m_commands = commandsOf(*m_timeline);
    addSection(
        m_commands, tr("Report"),
        {{.title = tr("Add this view to the report…"), .run = [this] { emit reportWanted(); }, .isInMenu = true}});
    addSection(
        m_commands, tr("Find"),
        {{tr("Filter the lanes"), {Qt::CTRL | Qt::Key_P}, filterLanes},
         {tr("Search slices"), {Qt::CTRL | Qt::Key_F, Qt::Key_Slash}, [this] { m_search->startTyping(); }},
         {tr("Next hit"), {Qt::Key_Return}, [this] { m_search->step(SliceSearch::Direction::Forward); }, hasSearch},
         {tr("Previous hit"),
          {Qt::SHIFT | Qt::Key_Return},
          [this] { m_search->step(SliceSearch::Direction::Backward); },
          hasSearch}});
    addSection(m_commands, tr("Window"),
               {{tr("Hide or show the panel"), {Qt::Key_Q}, togglePanel},
                {tr("Move the panel to the side or to the bottom"), {Qt::SHIFT | Qt::Key_Q}, [this] { movePanel(); }},
                {tr("List these controls"), {Qt::Key_Question}, [this] { emit navigate({.page = "keys"}); }}});

    m_keys = std::make_unique<TimelineKeys>(m_timeline, m_commands);
    m_mouse = std::make_unique<TimelineMouse>(m_timeline, m_commands);
    for (const UiCommand& command : m_commands) {
        if (!command.keys.isEmpty() && command.keys.front()[0].keyboardModifiers().testFlag(Qt::ControlModifier))
            new QShortcut(command.keys.front(), this, command.run);
    }
}

UiCommands TimelinePane::commands() const
{
    UiCommands commands = m_commands;
    for (const Mark& mark : m_timeline->marks().all()) {
        commands.push_back({tr("Go to the mark: %1").arg(mark.name), {}, [this, mark] {
                                m_timeline->marks().setCurrent(mark.uid);
                                m_timeline->showTime(mark.shownTime(m_timeline->offsets()));
                            }});
    }
    return commands;
}

void TimelinePane::showSlice(SliceId slice)
{

    m_keepsTab = false;
    m_timeline->select(slice, TimelineView::Focus::Zoom);
    m_timeline->setFocus();
}

void TimelinePane::showTime(const ClockedRange& time)
{

    const TimeRange shown = time.capture ? m_timeline->offsets().shown(*time.capture, time.time) : time.time;
    m_timeline->showTime(shown);
    if (time.capture)
        m_timeline->scrollTo(*time.capture);
    m_timeline->setRange(LaneRange{shown, m_timeline->lanes().tracksBetween(INT_MIN, INT_MAX)});
    m_timeline->setFocus();
}

void TimelinePane::setSource(const OpenCasePointer& openCase)
{
    // Its items refer to the lanes of the earlier snapshot.
    for (QMenu* menu : m_timeline->findChildren<QMenu*>())
        menu->close();

    m_isSearchRepeated = !m_search->query().text.empty();
    m_hadPreviews = m_timeline->source()->hasPreviews();
    m_timeline->setSource(openCase);
}

TimelineState TimelinePane::state(const TimelineState& earlier) const
{
    TimelineState state = stateOf(*m_timeline, earlier);
    state.panel = m_panel->isHidden() ? std::string() : m_panel->currentTabId();
    state.isPanelDismissed = m_isPanelDismissed;
    state.areDetailsBelow = m_areDetailsBelow;
    return state;
}

void TimelinePane::restore(const TimelineState& state)
{
    m_isPanelDismissed = state.isPanelDismissed;
    m_areDetailsBelow = state.areDetailsBelow;
    restoreState(*m_timeline, state);
    m_keepsTab = m_timeline->isSelecting();

    const std::optional<Inspector::Tab> tab = Inspector::tabOfId(state.panel);
    const bool hasHits = tab == Inspector::Find && m_isSearchRepeated;
    if (tab)
        m_panel->setCurrentIndex(tab == Inspector::Find && !hasHits ? Inspector::Detail : *tab);
    placePanel(m_panel->currentIndex() == Inspector::Detail && !m_areDetailsBelow);
    const bool hasPreviews = m_timeline->source()->hasPreviews();
    m_panel->setVisible(tab && !hasPreviews && (m_keepsTab || m_timeline->range() || hasHits));

    // What was selected meanwhile gets its details now.
    if (std::exchange(m_hadPreviews, false) && !hasPreviews) {
        m_keepsTab = false;
        followRange();
    }
}

void TimelinePane::followSearch()
{
    if (m_isSearchRepeated) {
        m_isSearchRepeated = !m_search->search() && !m_search->query().text.empty();
        return;
    }
    if (m_search->search())
        offerTab(Inspector::Find);
    closePanelIfEmpty();
}

void TimelinePane::showFromPanel(SliceId slice)
{
    m_keepsTab = !m_panel->isHidden();
    m_timeline->select(slice, m_panel->currentIndex() == Inspector::Detail ? TimelineView::Focus::Reveal
                                                                           : TimelineView::Focus::Magnify);
}

void TimelinePane::followSelection()
{
    const auto& selection = m_timeline->selection();
    if (std::exchange(m_keepsTab, false) || !selection)
        return closePanelIfEmpty();

    const auto offerDetails = [this] {
        const bool wasHidden = m_panel->isHidden();
        if (m_timeline->selection())
            offerTab(Inspector::Detail);
        if (wasHidden && !m_panel->isHidden())
            m_timeline->scrollToSelection();
    };

    // Opening at once, the panel would cover or move the slice before the second half of a double click.
    const bool isLow = m_timeline->rectOf(selection->slice).bottom() > m_timeline->height() * 0.65;
    if (m_panel->isHidden() && m_timeline->viewport()->underMouse() && (isLow || !m_areDetailsBelow))
        QTimer::singleShot(QApplication::doubleClickInterval(), this, offerDetails);
    else
        offerDetails();
}

void TimelinePane::followRange()
{
    if (m_timeline->range() && m_timeline->range()->time.length() > 0)
        offerTab(m_panel->currentIndex() == Inspector::Flame ? Inspector::Flame : Inspector::List);
    else // A click drops the range just before it selects a slice, and the panel should not blink.
        QTimer::singleShot(150, this, &TimelinePane::closePanelIfEmpty);
}

void TimelinePane::offerTab(Inspector::Tab tab)
{
    // An open panel stays where it is for a slice, so that the lanes do not move under the pointer.
    if (m_panel->isHidden() || tab != Inspector::Detail)
        placePanel(tab == Inspector::Detail && !m_areDetailsBelow);
    m_panel->setCurrentIndex(tab);
    setPanelOpen(!m_isPanelDismissed);
}

void TimelinePane::placePanel(bool isAtSide)
{
    const Qt::Orientation orientation = isAtSide ? Qt::Horizontal : Qt::Vertical;
    if (m_panes->orientation() == orientation)
        return;

    constexpr int sideWidth = 400;
    m_panes->setOrientation(orientation);
    m_panes->setSizes(isAtSide ? QList{std::max(width() - sideWidth, 2 * sideWidth), sideWidth} : QList{6700, 3300});
    m_panel->setAtSide(isAtSide);
}

void TimelinePane::movePanel()
{
    m_areDetailsBelow = m_panes->orientation() == Qt::Horizontal;
    placePanel(!m_areDetailsBelow);
    emit stateChanged();
}

void TimelinePane::showOnlyEvidence(CaptureId capture, std::optional<SliceId> slice)
{
    if (const Capture* own = m_timeline->source()->findCapture(capture))
        m_timeline->changeLanes([&](LaneTree& lanes) { lanes.showOnly(lanesOfEvidence(*own, slice)); });
    m_timeline->restoreScroll(0);
}

void TimelinePane::closePanelIfEmpty()
{
    const int tab = m_panel->currentIndex();
    const bool isRangeTab = tab == Inspector::List || tab == Inspector::Flame;
    if ((tab == Inspector::Detail && (m_timeline->selection() || m_timeline->isSelecting())) ||
        (isRangeTab && m_timeline->range()) || (tab == Inspector::Find && (m_search->search() || m_isSearchRepeated)) ||
        tab == Inspector::Clocks)
        return;

    if (m_timeline->selection())
        m_panel->setCurrentIndex(Inspector::Detail);
    else if (m_timeline->range())
        m_panel->setCurrentIndex(Inspector::List);
    else if (m_search->search())
        m_panel->setCurrentIndex(Inspector::Find);
    else
        setPanelOpen(false);
}

/// A sum over some of the events would be wrong, so it stays closed beside previews.
void TimelinePane::setPanelOpen(bool isOpen)
{
    if (m_timeline->source()->hasPreviews())
        return;

    m_panel->setVisible(isOpen);
    m_panes->refresh(); // The timeline must know its height before it scrolls.
    emit stateChanged();
}

} // namespace faultline::widgets
