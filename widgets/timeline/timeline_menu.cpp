#include "widgets/timeline/timeline_menu.h"

#include "core/case/query/case_summary.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/note_editor.h"
#include "widgets/timeline/timeline_actions.h"

#include <QMenu>

#include <utility>

namespace faultline::widgets {
namespace {

constexpr std::size_t maxFlowsInMenu = 8;
constexpr int widestNameInMenu = 360;

void addMarkItems(QMenu& menu, TimelineView& timeline)
{
    Marks& marks = timeline.marks();
    menu.addAction(TimelineView::tr("Edit…"), [&timeline] { actions::editMark(timeline); });

    QMenu* colours = menu.addMenu(TimelineView::tr("Colour"));
    for (const NoteColour& colour : noteColours())
        colours->addAction(swatchOf(colour.rgb), toQString(colour.title),
                           [&marks, colour] { marks.recolourCurrent(colour.rgb); });
    menu.addAction(TimelineView::tr("Delete"), [&marks] { marks.removeCurrent(); });
}

void addArrangingItems(QMenu& menu, TimelineView& timeline, const LaneNode& node)
{
    if (node.top < 0) // A pin.
        return;

    const bool isRank = node.type == LaneType::Capture;
    menu.addAction(isRank ? TimelineView::tr("Hide this rank") : TimelineView::tr("Hide on every rank"),
                   [&timeline, &node] { actions::hideLane(timeline, node); });
    if (timeline.lanes().neighbourOf(node, false))
        menu.addAction(TimelineView::tr("Move up"),
                       [&timeline, &node] { actions::moveLane(timeline, node, actions::Way::Back); });
    if (timeline.lanes().neighbourOf(node, true))
        menu.addAction(TimelineView::tr("Move down"),
                       [&timeline, &node] { actions::moveLane(timeline, node, actions::Way::On); });
    if (!isRank && node.track().layer == Layer::Hardware)
        menu.addAction(TimelineView::tr("Merge or separate the streams"),
                       [&timeline] { actions::toggleMergedStreams(timeline); });

    if (const MaybeNumber rank = node.capture->rank;
        isRank && rank && timeline.source()->captures().size() > 1 && hasDistinctRanks(*timeline.source())) {
        menu.addAction(TimelineView::tr("Compare with a normal rank"), [&timeline, rank] {
            emit timeline.navigate({.page = "cluster", .choices = {{"compare", std::to_string(*rank)}}});
        });
    }
}

void addLaneItems(QMenu& menu, TimelineView& timeline, const LaneNode& node)
{
    const LaneId lane = node.id();
    const bool isPinned = timeline.lanes().isPinned(lane);
    menu.addAction(isPinned ? TimelineView::tr("Unpin") : TimelineView::tr("Pin"),
                   [&timeline, lane, isPinned] { actions::setPinned(timeline, {lane}, !isPinned); });

    if (lane.type != LaneType::Capture && timeline.source()->captures().size() > 1) {
        const QString pin = lane.type == LaneType::Lane ? TimelineView::tr("Pin this lane on every rank")
                                                        : TimelineView::tr("Pin this group on every rank");
        menu.addAction(isPinned ? TimelineView::tr("Unpin on every rank") : pin, [&timeline, lane, isPinned] {
            actions::setPinned(timeline, sameLaneOnEveryRank(*timeline.source(), lane), !isPinned);
        });
    }

    addArrangingItems(menu, timeline, node);

    const CaptureId capture = node.capture->id;
    if (const Nanos offset = timeline.clocks().manualOffsets().of(capture); offset != 0)
        menu.addAction(TimelineView::tr("Reset this rank's manual offset"),
                       [&timeline, capture, offset] { timeline.clocks().moveByHand(capture, -offset); });
}

QString nameOfLinked(const SliceDetails& selection, SliceId slice)
{
    const std::vector<TableRow>& rows = selection.linked.rows;
    const auto row = std::ranges::find(rows, std::optional(slice), &TableRow::slice);
    const auto index = static_cast<std::size_t>(row - rows.begin());
    return toQString(row == rows.end() ? selection.name : exactText(selection.linked.at(index, "name"))).simplified();
}

void addFlowItems(QMenu& menu, TimelineView& timeline, actions::Way way)
{
    const std::vector<const Flow*> flows = actions::flowsOfSelection(timeline, way);
    const bool leadsOn = way == actions::Way::On;
    for (const Flow* flow : std::span(flows).first(std::min(flows.size(), maxFlowsInMenu))) {
        const SliceId end = (leadsOn ? flow->to : flow->from).id;
        const QString name =
            menu.fontMetrics().elidedText(nameOfLinked(*timeline.selection(), end), Qt::ElideMiddle, widestNameInMenu);
        const QString title = leadsOn ? TimelineView::tr("Follow the flow on to %1 (%2)")
                                      : TimelineView::tr("Follow the flow back to %1 (%2)");
        menu.addAction(plainCaption(title.arg(name, toQString(kindName(flow->kind)))),
                       [&timeline, end] { timeline.select(end, TimelineView::Focus::Reveal); });
    }
}

void addCommandItems(QMenu& menu, const UiCommands& commands)
{
    QString section;
    for (const UiCommand& command : commands) {
        if (!command.isInMenu || !command.canRun())
            continue;
        if (std::exchange(section, command.section) != command.section)
            menu.addSeparator();
        menu.addAction(command.title + '\t' + command.keysText(), command.run);
    }
}

} // namespace

void showTimelineMenu(TimelineView& timeline, const UiCommands& commands, QPoint position, QPoint onScreen)
{
    auto* menu = new QMenu(&timeline);
    menu->setObjectName("timelineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);

    if (const Mark* mark = timeline.markAt(position)) {
        timeline.marks().setCurrent(mark->uid);
        addMarkItems(*menu, timeline);
        return menu->popup(onScreen);
    }

    if (position.x() >= timeline.scene().headerWidth) {
        addFlowItems(*menu, timeline, actions::Way::Back);
        addFlowItems(*menu, timeline, actions::Way::On);
        menu->addSeparator();
    }
    if (const LaneNode* node = timeline.nodeAt(position.y()))
        addLaneItems(*menu, timeline, *node);
    addCommandItems(*menu, commands);

    // The menu takes the pointer away, and a mark belongs where it was opened.
    QObject::connect(menu, &QMenu::aboutToHide, &timeline, [&timeline, position] { timeline.setPointer(position); });
    menu->popup(onScreen);
}

} // namespace faultline::widgets
