#include "widgets/timeline/timeline_state.h"

#include "core/performance/critical_path/critical_path.h"
#include "widgets/parts/qt_text.h"
#include "widgets/timeline/lane_names.h"

#include <QJsonArray>

namespace faultline {
namespace {

QJsonArray jsonOfTime(TimeRange time)
{
    return {qint64{time.begin}, qint64{time.end}};
}

QJsonArray rangeLanesOf(const TimelineView& timeline, const LaneNames& names, const Capture& capture)
{
    if (!timeline.range())
        return {};
    const auto tracks = std::ranges::equal_range(timeline.range()->tracks, capture.id, {}, &TrackId::capture);
    if (tracks.size() == capture.tracks.size())
        return {LaneNames::everyLane};

    QJsonArray paths;
    for (const TrackId track : tracks)
        paths.append(names.pathOf({track}));
    return paths;
}

/// By origin. A capture with nothing to remember has no entry.
QJsonObject captureStates(const TimelineView& timeline, const LaneNames& names, QJsonObject states)
{
    QHash<CaptureId, QJsonArray> toggled;
    for (const LaneId lane : timeline.lanes().toggledLanes())
        toggled[lane.firstTrack.capture].append(names.pathOf(lane));

    for (const Capture& capture : timeline.source()->captures()) {
        const Nanos offset = timeline.clocks().manualOffsets().of(capture.id);
        const QJsonArray range = rangeLanesOf(timeline, names, capture);
        if (offset == 0 && range.isEmpty() && !toggled.contains(capture.id))
            states.remove(names.originOf(capture.id));
        else
            states[names.originOf(capture.id)] =
                QJsonObject{{"toggled", toggled[capture.id]}, {"offset", qint64{offset}}, {"range", range}};
    }
    return states;
}

QJsonValue selectionState(const TimelineView& timeline, const LaneNames& names, const QJsonValue& earlier)
{
    if (!timeline.selection())
        return names.isAbsent(earlier) ? earlier : QJsonValue();

    const Slice& slice = timeline.selection()->slice;
    QJsonObject state = names.nameOf({slice.track});
    state["depth"] = qint64{slice.depth};
    state["time"] = jsonOfTime(slice.time);
    return state;
}

QJsonValue scrollState(const TimelineView& timeline, const LaneNames& names)
{
    const int scroll = timeline.scene().main.scroll;
    const LaneNode* top = timeline.lanes().nodeAt(scroll);
    if (!top || scroll == 0)
        return {};

    QJsonObject state = names.nameOf(top->id());
    state["inside"] = scroll - top->top;
    return state;
}

} // namespace

QJsonObject stateOf(const TimelineView& timeline, const QJsonObject& earlier)
{
    const LaneNames names(*timeline.source());
    QJsonArray pinned;
    for (const LaneId lane : timeline.lanes().pinnedLanes())
        pinned.append(names.nameOf(lane));
    for (const QJsonValue lane : earlier["pinned"].toArray()) {
        if (names.isAbsent(lane))
            pinned.append(lane);
    }

    QJsonArray flows;
    for (const FlowKind kind : ShownFlows::allKinds()) {
        if (timeline.flows().isShown(kind))
            flows.append(toQString(kindName(kind)));
    }

    return {{"visible", timeline.view().showsAll() ? QJsonValue() : jsonOfTime(timeline.view().visible())},
            {"scroll", scrollState(timeline, names)},
            {"header", timeline.scene().headerWidth},
            {"captures", captureStates(timeline, names, earlier["captures"].toObject())},
            {"pinned", pinned},
            {"filter", timeline.lanes().filter()},
            {"alignsHosts", timeline.clocks().alignsHosts()},
            {"flows", flows},
            {"range", timeline.range() ? jsonOfTime(timeline.range()->time) : QJsonValue()},
            {"selection", selectionState(timeline, names, earlier["selection"])}};
}

QJsonObject wholeStateOf(const TimelineView& timeline, const SearchQuery& search)
{
    QJsonObject state = stateOf(timeline, {});
    state["height"] = timeline.viewport()->height();
    state["search"] = QJsonObject{{"text", toQString(search.text)},
                                  {"isRegex", search.isRegex},
                                  {"matchesCase", search.matchesCase},
                                  {"isWholeWord", search.isWholeWord}};
    state["visible"] = jsonOfTime(timeline.view().visible()); // All of a case grows with a merge.

    if (const CriticalPath* path = timeline.path()) {
        QJsonObject name = LaneNames(*timeline.source()).nameOf({{*path->member.capture, 0}, LaneType::Capture});
        name["step"] = path->step ? QJsonValue(qint64{*path->step}) : QJsonValue();
        state["path"] = name;
    }
    return state;
}

void restoreState(TimelineView& timeline, const QJsonObject& state)
{
    if (state.isEmpty())
        return;

    const SavedView saved = SavedView::read(*timeline.source(), state);
    timeline.clearSelection();
    timeline.setHeaderWidth(state["header"].toInt(timeline.scene().headerWidth));
    timeline.clocks().setAlignsHosts(saved.alignsHosts);
    timeline.clocks().setManualOffsets(saved.manualOffsets);
    timeline.changeLanes([&](LaneTree& lanes) { saved.applyTo(lanes); });
    timeline.setRange(saved.range);
    for (const FlowKind kind : ShownFlows::allKinds())
        timeline.flows().setShown(kind, saved.flows.contains(kind));

    if (saved.visible) {
        Viewport view = timeline.view();
        view.allow(*saved.visible);
        view.show(*saved.visible);
        timeline.setView(view);
    }
    timeline.restoreScroll(saved.scrollIn(timeline.lanes()));
    if (saved.selection)
        timeline.select(saved.selection, TimelineView::Focus::Stay);
}

} // namespace faultline
