#include "widgets/timeline/timeline_pane.h"

#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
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

namespace faultline::widgets {

TimelinePane::TimelinePane(const CasePointer& source, Marks& marks)
    : m_timeline(new TimelineView(source, marks)),
      m_search(new SearchBar(*m_timeline)),
      m_tools(new TimelineTools(*m_timeline, m_search)),
      m_panel(new BottomPanel(*m_timeline, *m_search))
{
    auto* overview = new OverviewStrip(*m_timeline);
    connect(overview, &OverviewStrip::failed, this, &TimelinePane::failed);

    tightColumn(this, {m_tools, overview, splitPanes(Qt::Vertical, m_timeline, 67, m_panel, 33)});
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
    connect(m_search, &SearchBar::hitChosen, this, &TimelinePane::showFromPanel);
    connect(m_search, &SearchBar::searchChanged, this, &TimelinePane::followSearch);
    connect(m_panel, &BottomPanel::navigate, this, [this](const Location& location) {
        if (location.slice)
            showFromPanel(*location.slice);
        m_timeline->setFocus();
    });
    connect(m_tools, &TimelineTools::controlsWanted, this, [this] { emit navigate({.page = "keys"}); });
    connect(m_tools, &TimelineTools::clocksWanted, this, [this] {
        m_isPanelDismissed = false;
        offerTab(BottomPanel::Clocks);
    });

    for (const auto signal : {&TimelineView::viewChanged, &TimelineView::selectionChanged, &TimelineView::rangeChanged})
        connect(m_timeline, signal, this, &TimelinePane::stateChanged);
    connect(&m_timeline->clocks(), &RankClocks::changed, this, &TimelinePane::stateChanged);

    connect(m_timeline, &TimelineView::failed, this, &TimelinePane::failed);
    connect(m_search, &SearchBar::failed, this, &TimelinePane::failed);
    connect(m_panel, &BottomPanel::failed, this, &TimelinePane::failed);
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
               {{tr("Hide or show the bottom panel"), {Qt::Key_Q}, togglePanel},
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

void TimelinePane::setSource(const CasePointer& source)
{
    // Its items refer to the lanes of the earlier snapshot.
    for (QMenu* menu : m_timeline->findChildren<QMenu*>())
        menu->close();

    m_isSearchRepeated = !m_search->query().text.empty();
    m_timeline->setSource(source);
}

TimelineState TimelinePane::state(const TimelineState& earlier) const
{
    TimelineState state = stateOf(*m_timeline, earlier);
    state.panel = m_panel->isHidden() ? std::string() : m_panel->currentTabId();
    state.isPanelDismissed = m_isPanelDismissed;
    return state;
}

void TimelinePane::restore(const TimelineState& state)
{
    m_isPanelDismissed = state.isPanelDismissed;
    restoreState(*m_timeline, state);
    m_keepsTab = m_timeline->isSelecting();

    const std::optional<BottomPanel::Tab> tab = BottomPanel::tabOfId(state.panel);
    const bool hasHits = tab == BottomPanel::Find && m_isSearchRepeated;
    if (tab)
        m_panel->setCurrentIndex(tab == BottomPanel::Find && !hasHits ? BottomPanel::Detail : *tab);
    m_panel->setVisible(tab && (m_keepsTab || m_timeline->range() || hasHits));
}

void TimelinePane::followSearch()
{
    if (m_isSearchRepeated) {
        m_isSearchRepeated = !m_search->search() && !m_search->query().text.empty();
        return;
    }
    if (m_search->search())
        offerTab(BottomPanel::Find);
    closePanelIfEmpty();
}

void TimelinePane::showFromPanel(SliceId slice)
{
    m_keepsTab = !m_panel->isHidden();
    m_timeline->select(slice, m_panel->currentIndex() == BottomPanel::Detail ? TimelineView::Focus::Reveal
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
            offerTab(BottomPanel::Detail);
        if (wasHidden && !m_panel->isHidden())
            m_timeline->scrollToSelection();
    };

    // Opening under the pointer at once, the panel would take the second half of a double click.
    const bool wouldCoverIt = m_panel->isHidden() && m_timeline->viewport()->underMouse() &&
                              m_timeline->rectOf(selection->slice).bottom() > m_timeline->height() * 0.65;
    if (wouldCoverIt)
        QTimer::singleShot(QApplication::doubleClickInterval(), this, offerDetails);
    else
        offerDetails();
}

void TimelinePane::followRange()
{
    if (m_timeline->range() && m_timeline->range()->time.length() > 0)
        offerTab(m_panel->currentIndex() == BottomPanel::Flame ? BottomPanel::Flame : BottomPanel::List);
    else // A click drops the range just before it selects a slice, and the panel should not blink.
        QTimer::singleShot(150, this, &TimelinePane::closePanelIfEmpty);
}

void TimelinePane::offerTab(BottomPanel::Tab tab)
{
    m_panel->setCurrentIndex(tab);
    setPanelOpen(!m_isPanelDismissed);
}

void TimelinePane::closePanelIfEmpty()
{
    const int tab = m_panel->currentIndex();
    const bool isRangeTab = tab == BottomPanel::List || tab == BottomPanel::Flame;
    if ((tab == BottomPanel::Detail && (m_timeline->selection() || m_timeline->isSelecting())) ||
        (isRangeTab && m_timeline->range()) ||
        (tab == BottomPanel::Find && (m_search->search() || m_isSearchRepeated)) || tab == BottomPanel::Clocks)
        return;

    if (m_timeline->selection())
        m_panel->setCurrentIndex(BottomPanel::Detail);
    else if (m_timeline->range())
        m_panel->setCurrentIndex(BottomPanel::List);
    else if (m_search->search())
        m_panel->setCurrentIndex(BottomPanel::Find);
    else
        setPanelOpen(false);
}

void TimelinePane::setPanelOpen(bool isOpen)
{
    m_panel->setVisible(isOpen);
    static_cast<QSplitter*>(m_panel->parentWidget())->refresh(); // The timeline must know its height before it scrolls.
    emit stateChanged();
}

} // namespace faultline::widgets
