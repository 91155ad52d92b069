#include "widgets/timeline/saved_view.h"

#include "widgets/parts/qt_text.h"
#include "widgets/timeline/lane_names.h"
#include "widgets/timeline/shown_flows.h"

#include <QJsonArray>

namespace faultline {

namespace {

std::optional<TimeRange> timeOfJson(const QJsonValue& value)
{
    const TimeRange time{value[0].toInteger(), value[1].toInteger()};
    const bool isValid = value.isArray() && time.begin <= time.end && TimeRange{-latestTime, latestTime}.contains(time);
    return isValid ? std::optional(time) : std::nullopt;
}

void readCaptureStates(SavedView& view, const Case& source, const LaneNames& names, const QJsonObject& state)
{
    const QJsonObject captures = state["captures"].toObject();
    LaneRange range;
    for (const Capture& capture : source.captures()) {
        const QJsonValue own = captures[names.originOf(capture.id)];
        std::ranges::copy(names.findAll(capture.id, own["toggled"].toArray()), std::back_inserter(view.toggled));
        view.manualOffsets.add(capture.id,
                               std::clamp<Nanos>(own["offset"].toInteger(), -latestTime / 2, latestTime / 2));

        const bool isWhole = own["range"][0] == LaneNames::everyLane;
        for (std::uint32_t track = 0; isWhole && track < capture.tracks.size(); ++track)
            range.tracks.push_back({capture.id, track});
        for (const LaneId lane : names.findAll(capture.id, isWhole ? QJsonArray() : own["range"].toArray()))
            range.tracks.push_back(lane.firstTrack);
    }

    if (const std::optional<TimeRange> time = timeOfJson(state["range"])) {
        range.time = *time;
        std::ranges::sort(range.tracks);
        view.range = std::move(range);
    }
}

SliceFinder finderOfSelection(const LaneNames& names, const QJsonValue& state)
{
    const std::optional<LaneId> lane = names.find(state);
    const std::optional<TimeRange> time = timeOfJson(state["time"]);
    if (!lane || !time || lane->type != LaneType::Lane)
        return {};

    return [=, depth = static_cast<std::uint32_t>(state["depth"].toInt())](SliceReader& reader) {
        SliceWalk walk(reader.source(), lane->firstTrack, *time);
        std::optional<Slice> slice = walk.atDepth(depth).next();
        while (slice && slice->time != time)
            slice = walk.next();
        return slice;
    };
}

} // namespace

SavedView SavedView::read(const Case& source, const QJsonObject& state)
{
    const LaneNames names(source);
    const QJsonValue search = state["search"];
    SavedView view{.visible = timeOfJson(state["visible"]),
                   .filter = state["filter"].toString(),
                   .top = names.find(state["scroll"]),
                   .scrollInsideTop = state["scroll"]["inside"].toInt(),
                   .alignsHosts = state["alignsHosts"].toBool(true),
                   .selection = finderOfSelection(names, state["selection"]),
                   .search = {search["text"].toString().toStdString(), search["isRegex"].toBool(),
                              search["matchesCase"].toBool(), search["isWholeWord"].toBool()},
                   .height = state["height"].toInt()};
    readCaptureStates(view, source, names, state);

    for (const QJsonValue name : state["pinned"].toArray()) {
        if (const std::optional<LaneId> lane = names.find(name))
            view.pinned.push_back(*lane);
    }
    for (const FlowKind kind : ShownFlows::allKinds()) {
        if (state["flows"].toArray().contains(toQString(kindName(kind))))
            view.flows.insert(kind);
    }

    if (const std::optional<LaneId> rank = names.find(state["path"])) {
        const QJsonValue step = state["path"]["step"];
        view.path = {.capture = rank->firstTrack.capture,
                     .step = step.isDouble() ? MaybeNumber(step.toInteger()) : std::nullopt};
    }
    return view;
}

void SavedView::applyTo(LaneTree& lanes) const
{
    lanes.setFilter({});
    lanes.setToggledLanes(toggled);
    lanes.setPinned(lanes.pinnedLanes(), false);
    lanes.setPinned(pinned, true);
    lanes.setFilter(filter);
}

int SavedView::scrollIn(const LaneTree& lanes) const
{
    const auto shown = lanes.shownBetween(0, INT_MAX);
    const auto node = std::ranges::find(shown, top, &LaneNode::id);
    return node == shown.end() ? 0 : (*node)->top + std::clamp(scrollInsideTop, 0, (*node)->height);
}

} // namespace faultline
