#include "widgets/timeline/timeline_page.h"

#include "core/base/units.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/timeline/overview_strip.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_commands.h"
#include "widgets/timeline/timeline_keys.h"
#include "widgets/timeline/timeline_mouse.h"
#include "widgets/timeline/timeline_state.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTimer>
#include <QToolButton>

namespace faultline {

TimelinePage::TimelinePage(const CasePointer& source, Marks& marks, QWidget* parent) : QWidget(parent)
{
    if (source->captures().empty()) {
        tightColumn(this, {emptyState(tr("This case holds no profile"),
                                      tr("Add the job's profile with File > Add a Folder: an *_ascend_pt or "
                                         "PROF_* folder, exported as text or as a database, or a trace in JSON."))});
        return;
    }

    m_timeline = named(new TimelineView(source, marks), tr("Timeline"));
    m_search = new SearchBar(*m_timeline);
    m_panel = new BottomPanel(*m_timeline, *m_search);
    m_pathFinder = new BackgroundJob(this);
    auto* overview = new OverviewStrip(*m_timeline);
    connect(overview, &OverviewStrip::failed, this, &TimelinePage::failed);

    tightColumn(this, {makeToolRow(), overview, splitPanes(Qt::Vertical, m_timeline, 67, m_panel, 33)});
    m_panel->hide();
    setFocusProxy(m_timeline);
    addCommands();
    connectParts();
}

void TimelinePage::connectParts()
{
    connect(m_timeline, &TimelineView::selectionChanged, this, &TimelinePage::followSelection);
    connect(m_timeline, &TimelineView::rangeChanged, this, &TimelinePage::followRange);
    connect(m_timeline, &TimelineView::markerChosen, this, &TimelinePage::markerChosen);
    connect(m_timeline, &TimelineView::selectionChanged, this, &TimelinePage::describeSelection);
    connect(m_timeline, &TimelineView::rangeChanged, this, &TimelinePage::describeSelection);
    connect(m_search, &SearchBar::hitChosen, this, &TimelinePage::showFromPanel);
    connect(m_panel, &BottomPanel::showInTimeline, this, [this](SliceId slice) {
        showFromPanel(slice);
        m_timeline->setFocus();
    });
    connect(m_search, &SearchBar::searchChanged, this, [this] {
        if (m_search->search())
            offerTab(BottomPanel::Find);
        closePanelIfEmpty();
    });

    for (const auto signal : {&TimelineView::viewChanged, &TimelineView::selectionChanged, &TimelineView::rangeChanged})
        connect(m_timeline, signal, this, &TimelinePage::stateChanged);
    connect(&m_timeline->clocks(), &RankClocks::changed, this, &TimelinePage::stateChanged);

    connect(m_timeline, &TimelineView::failed, this, &TimelinePage::failed);
    connect(m_search, &SearchBar::failed, this, &TimelinePage::failed);
    connect(m_panel, &BottomPanel::failed, this, &TimelinePage::failed);
}

/// Keys with Ctrl work on the whole page, and the others only while the timeline has the focus.
void TimelinePage::addCommands()
{
    const auto hasSearch = [this] { return m_search->search() != nullptr; };
    const auto filterLanes = [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    };
    const auto togglePanel = [this] {
        m_isPanelDismissed = !m_panel->isHidden();
        setPanelOpen(!m_isPanelDismissed);
    };

    m_commands = commandsOf(*m_timeline);
    addSection(m_commands, tr("Report"),
               {{.title = tr("Add this view to the report…"), .run = [this] { addViewToReport(); }, .isInMenu = true}});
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
                {tr("List these controls"), {Qt::Key_Question}, [this] { emit controlsWanted(); }}});

    m_keys = std::make_unique<TimelineKeys>(m_timeline, m_commands);
    m_mouse = std::make_unique<TimelineMouse>(m_timeline, m_commands);
    for (const UiCommand& command : m_commands) {
        if (!command.keys.isEmpty() && command.keys.front()[0].keyboardModifiers().testFlag(Qt::ControlModifier))
            new QShortcut(command.keys.front(), this, command.run);
    }
}

UiCommands TimelinePage::commands() const
{
    UiCommands commands = m_commands;
    for (const Mark& mark : m_timeline ? m_timeline->marks().all() : std::vector<Mark>()) {
        commands.push_back({tr("Go to the mark: %1").arg(mark.name), {}, [this, mark] {
                                m_timeline->marks().setCurrent(mark.uid);
                                m_timeline->showTime(mark.shownTime(m_timeline->offsets()));
                            }});
    }
    return commands;
}

QWidget* TimelinePage::makeToolRow()
{
    const auto expand = [this](bool isExpanded) {
        m_timeline->changeLanes([=](LaneTree& lanes) { lanes.setAllExpanded(isExpanded); });
    };

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(2);
    layout->addWidget(makeFilterBox(), 2);
    layout->addWidget(flatButton(tr("Expand all"), tr("Open every lane"), [expand] { expand(true); }));
    layout->addWidget(flatButton(tr("Collapse all"), tr("One row for each rank"), [expand] { expand(false); }));
    layout->addWidget(
        flatButton(tr("Show all"), tr("Show the whole time (Ctrl+0)"), [this] { m_timeline->showAll(); }));
    layout->addWidget(
        flatButton(tr("Back"), tr("Undo the last zoom or jump (Backspace)"), [this] { m_timeline->goBack(); }));
    layout->addWidget(makeFlowsButton());
    layout->addWidget(makeClocksButton());
    layout->addWidget(m_search, 3);
    layout->addWidget(flatButton(tr("Keys"), tr("List the keys and gestures (?)"), [this] { emit controlsWanted(); }));
    return row;
}

QWidget* TimelinePage::makeFilterBox()
{
    m_filter = named(new QLineEdit, tr("Filter lanes"));
    m_filter->setObjectName("laneFilter");
    m_filter->setPlaceholderText(tr("Filter lanes (Ctrl+P)"));
    m_filter->setToolTip(
        tr("Words of a rank, host, layer or lane, such as “rank 3 stream”. Commas separate alternatives."));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMinimumWidth(90);
    m_filter->setMaximumWidth(m_timeline->scene().headerWidth - 8);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text == m_timeline->lanes().filter())
            return;
        m_timeline->changeLanes([&](LaneTree& lanes) { lanes.setFilter(text); });
        m_timeline->verticalScrollBar()->setValue(0);
    });
    connect(m_timeline, &TimelineView::viewChanged, this, [this] {
        if (m_filter->text() != m_timeline->lanes().filter())
            m_filter->setText(m_timeline->lanes().filter());
    });

    connect(m_filter, &QLineEdit::returnPressed, m_timeline, qOverload<>(&QWidget::setFocus));
    const auto leave = [this] {
        m_filter->clear();
        m_timeline->setFocus();
    };
    new QShortcut(Qt::Key_Escape, m_filter, this, leave, Qt::WidgetShortcut);
    return m_filter;
}

QWidget* TimelinePage::makeFlowsButton()
{
    ShownFlows& flows = m_timeline->flows();
    QToolButton* button = flatButton(tr("Flows"), tr("Draw all flows of a kind that are in view"), [] {});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const FlowKind kind : ShownFlows::allKinds()) {
        QAction* item = button->menu()->addAction(ShownFlows::titleOf(kind));
        item->setCheckable(true);
        connect(item, &QAction::triggered, &flows, [&flows, kind](bool isShown) { flows.setShown(kind, isShown); });
        connect(&flows, &ShownFlows::kindsChanged, item,
                [&flows, kind, item] { item->setChecked(flows.isShown(kind)); });
    }
    return button;
}

/// Hidden unless there are clocks that could be matched.
QWidget* TimelinePage::makeClocksButton()
{
    QToolButton* button = flatButton({}, tr("Show the offset of each host, and the error that remains"), [this] {
        m_isPanelDismissed = false;
        offerTab(BottomPanel::Clocks);
    });
    button->hide();

    connect(&m_timeline->clocks(), &RankClocks::changed, button, [button, &clocks = m_timeline->clocks()] {
        const std::optional<Nanos> error = clocks.alignment().largestError();
        button->setText(clocks.alignsHosts() ? tr("Clocks ±%1").arg(toQString(formatDuration(error.value_or(0))))
                                             : tr("Clocks not aligned"));
        button->setVisible(error.has_value());
    });
    return button;
}

void TimelinePage::showSlice(SliceId slice)
{
    if (!m_timeline)
        return;
    m_keepsTab = false;
    m_timeline->select(slice, TimelineView::Focus::Zoom);
    m_timeline->setFocus();
}

void TimelinePage::showTime(const ClockedRange& time)
{
    if (!m_timeline)
        return;

    const TimeRange shown = time.capture ? m_timeline->offsets().shown(*time.capture, time.time) : time.time;
    m_timeline->showTime(shown);
    if (time.capture)
        m_timeline->scrollTo(*time.capture);
    m_timeline->setRange(LaneRange{shown, m_timeline->lanes().tracksBetween(INT_MIN, INT_MAX)});
    m_timeline->setFocus();
}

void TimelinePage::showPath(const std::shared_ptr<const CriticalPath>& path)
{
    m_timeline->showPath(path);
    m_timeline->setFocus();
}

void TimelinePage::showLogTime(Nanos time)
{
    showTime({{time, time}, m_markers ? clockOfLogsAt(*m_markers, time) : std::nullopt});
}

void TimelinePage::setMarkers(std::shared_ptr<const std::vector<Marker>> markers)
{
    m_markers = std::move(markers);
    if (m_timeline)
        m_timeline->setMarkers(m_markers);
}

QJsonObject TimelinePage::state() const
{
    if (!m_timeline)
        return m_restored;

    QJsonObject state = stateOf(*m_timeline, m_restored);
    state["panel"] = m_panel->isHidden() ? QJsonValue() : m_panel->currentIndex();
    state["isPanelDismissed"] = m_isPanelDismissed;
    return state;
}

void TimelinePage::restore(const QJsonObject& state)
{
    m_restored = state;
    if (!m_timeline)
        return;

    m_isPanelDismissed = state["isPanelDismissed"].toBool();
    restoreState(*m_timeline, state);

    // A search is not restored, so its tab would be empty.
    const int tab = state["panel"].toInt(-1);
    m_keepsTab = state["selection"].isObject();
    m_panel->setCurrentIndex(tab == BottomPanel::Find ? BottomPanel::Detail : tab);
    m_panel->setVisible(tab >= 0 && (m_keepsTab || m_timeline->range()));
}

void TimelinePage::showFromPanel(SliceId slice)
{
    m_keepsTab = !m_panel->isHidden();
    m_timeline->select(slice, m_panel->currentIndex() == BottomPanel::Detail ? TimelineView::Focus::Reveal
                                                                             : TimelineView::Focus::Magnify);
}

void TimelinePage::followSelection()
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

void TimelinePage::followRange()
{
    if (m_timeline->range() && m_timeline->range()->time.length() > 0)
        offerTab(m_panel->currentIndex() == BottomPanel::Flame ? BottomPanel::Flame : BottomPanel::List);
    else // A click drops the range just before it selects a slice, and the panel should not blink.
        QTimer::singleShot(150, this, &TimelinePage::closePanelIfEmpty);
}

void TimelinePage::offerTab(BottomPanel::Tab tab)
{
    m_panel->setCurrentIndex(tab);
    setPanelOpen(!m_isPanelDismissed);
}

void TimelinePage::closePanelIfEmpty()
{
    const int tab = m_panel->currentIndex();
    const bool isRangeTab = tab == BottomPanel::List || tab == BottomPanel::Flame;
    if ((tab == BottomPanel::Detail && m_timeline->selection()) || (isRangeTab && m_timeline->range()) ||
        (tab == BottomPanel::Find && m_search->search()) || tab == BottomPanel::Clocks)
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

void TimelinePage::setPanelOpen(bool isOpen)
{
    m_panel->setVisible(isOpen);
    static_cast<QSplitter*>(m_panel->parentWidget())->refresh(); // The timeline must know its height before it scrolls.
    emit stateChanged();
}

} // namespace faultline
