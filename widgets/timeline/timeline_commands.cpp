#include "widgets/timeline/timeline_commands.h"

#include "widgets/timeline/timeline_actions.h"

#include <QCoreApplication>

namespace faultline::widgets {
namespace {

using actions::Edge;
using actions::Way;

constexpr double tapSeconds = 0.08; ///< What one short press is worth.

class TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(TimelineCommands)

public:
    explicit TimelineCommands(TimelineView& timeline) : m_timeline(timeline) {}

    UiCommands moving() const
    {
        return {held(tr("Zoom in at the pointer"), {Qt::Key_W}, actions::zoom, 1, tr("Ctrl+wheel")),
                held(tr("Zoom out"), {Qt::Key_S}, actions::zoom, -1, tr("Ctrl+wheel")),
                held(tr("Pan left"), {Qt::Key_A, Qt::Key_Left}, actions::pan, -1),
                held(tr("Pan right"), {Qt::Key_D, Qt::Key_Right}, actions::pan, 1),
                {.title = tr("Pan"), .gesture = tr("Ctrl+drag, Shift+drag, sideways wheel")},
                {.title = tr("Scroll the lanes"), .gesture = tr("Up, Down, wheel")},
                {.title = tr("Zoom to a range"), .gesture = tr("Alt+drag, drag on the minimap")},
                {tr("Centre the selection, then fit it"), {Qt::Key_F}, call(actions::centreSelection), call(hasTime)},
                inMenu({tr("Fit to screen"),
                        {Qt::SHIFT | Qt::Key_Z},
                        call(actions::fitSelection),
                        call(hasTime),
                        tr("double click")}),
                inMenu({tr("Undo a zoom or jump"), {Qt::Key_Backspace}, call(&TimelineView::goBack)}),
                inMenu({tr("Fit all"), {Qt::CTRL | Qt::Key_0}, call(&TimelineView::showAll)})};
    }

    UiCommands selecting() const
    {
        return {
            {.title = tr("Select a slice"), .gesture = tr("Click")},
            {.title = tr("Select a range"), .gesture = tr("Drag across lanes, or on the ruler for all")},
            {tr("Clear the selection"), {Qt::Key_Escape}, call(&TimelineView::clearSelection)},
            {tr("Next slice in the row"), {Qt::Key_Period}, call(actions::selectNeighbour, Way::On), call(hasSlice)},
            {tr("Previous slice in the row"),
             {Qt::Key_Comma},
             call(actions::selectNeighbour, Way::Back),
             call(hasSlice)},
            inMenu({tr("Slice to range, and back"), {Qt::Key_M}, call(actions::toggleRangeOfSlice), call(hasTime)})};
    }

    UiCommands flows() const
    {
        UiCommands commands = {
            {tr("Follow a flow back"), {Qt::Key_BracketLeft}, call(actions::followFlow, Way::Back), call(hasSlice)},
            {tr("Follow a flow on"), {Qt::Key_BracketRight}, call(actions::followFlow, Way::On), call(hasSlice)},
            {tr("Pick another flow back"),
             {Qt::CTRL | Qt::Key_BracketLeft},
             call(actions::pickNextFlow, Way::Back),
             call(hasSlice)},
            {tr("Pick another flow on"),
             {Qt::CTRL | Qt::Key_BracketRight},
             call(actions::pickNextFlow, Way::On),
             call(hasSlice)}};
        for (const FlowKind kind : ShownFlows::allKinds()) {
            commands.push_back({tr("Show or hide flows: %1").arg(ShownFlows::titleOf(kind)),
                                {},
                                [&shown = m_timeline.flows(), kind] { shown.setShown(kind, !shown.isShown(kind)); }});
        }
        return commands;
    }

    UiCommands marks() const
    {
        const auto hasMark = [&marks = m_timeline.marks()] { return marks.current() != nullptr; };
        return {inMenu({tr("Keep a mark"),
                        {Qt::Key_K, Qt::SHIFT | Qt::Key_M},
                        call(actions::keepMark),
                        {},
                        tr("click under the ruler")}),
                inMenu({tr("Write a note…"), {Qt::Key_N}, call(actions::writeNote)}),
                {tr("Edit the mark or note"), {Qt::Key_F2}, call(actions::editMark), hasMark, tr("double click")},
                {tr("Delete the mark or note"),
                 {Qt::Key_Delete},
                 [&marks = m_timeline.marks()] { marks.removeCurrent(); },
                 hasMark}};
    }

    UiCommands lanes() const
    {
        const auto expand = [](TimelineView& timeline, bool isExpanded) {
            timeline.changeLanes([=](LaneTree& lanes) { lanes.setAllExpanded(isExpanded); });
        };
        const auto unpin = [](TimelineView& timeline) {
            actions::setPinned(timeline, timeline.lanes().pinnedLanes(), false);
        };
        const auto togglePin = [](TimelineView& timeline) {
            const LaneId lane{timeline.selection()->slice.track};
            actions::setPinned(timeline, {lane}, !timeline.lanes().isPinned(lane));
        };
        return {{.title = tr("Expand or collapse"), .gesture = tr("Click on the name")},
                {.title = tr("Pin a lane"), .gesture = tr("Click on its pin; with Shift on every rank")},
                {tr("Pin or unpin the selection's lane"), {Qt::Key_P}, call(togglePin), call(hasSlice)},
                {tr("Expand all lanes"), {}, call(expand, true)},
                {tr("Collapse all lanes"), {}, call(expand, false)},
                inMenu({tr("Unpin all lanes"), {}, call(unpin), [&tree = m_timeline.lanes()] {
                            return tree.pinnedHeight() > 0;
                        }})};
    }

    UiCommands arranging() const
    {
        const auto hideOwn = [](TimelineView& timeline) { actions::hideLane(timeline, *laneOfSelection(timeline)); };
        const auto moveOwn = [](TimelineView& timeline, Way way) {
            actions::moveLane(timeline, *laneOfSelection(timeline), way);
        };
        const auto showHidden = [](TimelineView& timeline) { timeline.changeLanes(&LaneTree::showHidden); };
        const auto hasLane = [](const TimelineView& timeline) { return laneOfSelection(timeline) != nullptr; };
        const LaneTree& tree = m_timeline.lanes();
        return {{tr("Hide the selection's lane"), {Qt::Key_H}, call(hideOwn), call(hasLane)},
                {tr("Hide the lanes that are empty in view"), {Qt::Key_E}, call(&TimelineView::hideEmptyLanes)},
                inMenu({tr("Show the hidden lanes"),
                        {Qt::SHIFT | Qt::Key_H},
                        call(showHidden),
                        [&tree] { return tree.hidesAnything(); }}),
                {tr("Move the selection's lane up"),
                 {Qt::ALT | Qt::Key_Up},
                 call(moveOwn, Way::Back),
                 call(hasLane),
                 tr("drag its name")},
                {tr("Move the selection's lane down"), {Qt::ALT | Qt::Key_Down}, call(moveOwn, Way::On), call(hasLane)},
                {tr("Reset the order of the lanes"),
                 {},
                 call(actions::resetLaneOrder),
                 [&tree] { return !tree.arrangement().orders.empty(); }},
                {tr("Merge or separate the streams"), {Qt::Key_G}, call(actions::toggleMergedStreams)}};
    }

    UiCommands aligning() const
    {
        RankClocks& clocks = m_timeline.clocks();
        const auto hasBaseOrSlice = [](const TimelineView& timeline) {
            return timeline.source()->captures().size() > 1 && (timeline.baseSlice() || timeline.selection());
        };
        return {
            inMenu(
                {tr("Set or clear the base slice"), {Qt::Key_B}, call(actions::toggleBaseSlice), call(hasBaseOrSlice)}),
            inMenu({tr("Align this start with the base"),
                    {Qt::Key_L},
                    call(actions::alignToBase, Edge::Start),
                    call(actions::canAlign)}),
            inMenu({tr("Align this end with the base"),
                    {Qt::Key_R},
                    call(actions::alignToBase, Edge::End),
                    call(actions::canAlign)}),
            inMenu({tr("Reset all manual offsets"),
                    {},
                    [&clocks] { clocks.setManualOffsets({}); },
                    [&clocks] { return !clocks.manualOffsets().isEmpty(); }}),
            {tr("Switch the alignment of host clocks on or off"),
             {},
             [&clocks] { clocks.setAlignsHosts(!clocks.alignsHosts()); },
             [&clocks] { return clocks.alignment().largestError().has_value(); }}};
    }

private:
    static const LaneNode* laneOfSelection(const TimelineView& timeline)
    {
        return timeline.selection() ? timeline.lanes().nodeOf(timeline.selection()->slice.track) : nullptr;
    }

    static bool hasSlice(const TimelineView& timeline) { return timeline.selection() != nullptr; }

    static bool hasTime(const TimelineView& timeline) { return timeline.selectedTime().has_value(); }

    static UiCommand inMenu(UiCommand command)
    {
        command.isInMenu = true;
        return command;
    }

    /// A function without parameters that does `action` to the timeline.
    template<typename Action, typename... Arguments>
    std::function<std::invoke_result_t<Action, TimelineView&, Arguments...>()> call(Action action,
                                                                                    Arguments... arguments) const
    {
        return [&timeline = m_timeline, action, arguments...] { return std::invoke(action, timeline, arguments...); };
    }

    UiCommand held(const QString& title, const QList<QKeySequence>& keys, void (*move)(TimelineView&, double), int sign,
                   const QString& gesture = {}) const
    {
        const auto hold = [&timeline = m_timeline, move, sign](double seconds) { move(timeline, sign * seconds); };
        return {.title = title, .keys = keys, .run = [hold] { hold(tapSeconds); }, .gesture = gesture, .hold = hold};
    }

    TimelineView& m_timeline;
};

} // namespace

UiCommands commandsOf(TimelineView& timeline)
{
    const TimelineCommands commands(timeline);
    UiCommands list;
    addSection(list, TimelineCommands::tr("Move"), commands.moving());
    addSection(list, TimelineCommands::tr("Select"), commands.selecting());
    addSection(list, TimelineCommands::tr("Flows"), commands.flows());
    addSection(list, TimelineCommands::tr("Marks and notes"), commands.marks());
    addSection(list, TimelineCommands::tr("Align ranks"), commands.aligning());
    addSection(list, TimelineCommands::tr("Lanes"), commands.lanes());
    addSection(list, TimelineCommands::tr("Lanes"), commands.arranging());
    return list;
}

} // namespace faultline::widgets
