#include "core/case/file/view_records.h"

#include "core/base/json_optional.h"

#include <algorithm>

namespace faultline::inline cases {

namespace {

/// Null if `object` is none, or lacks the key.
const nlohmann::json& viewMember(const nlohmann::json& object, const char* key)
{
    static const nlohmann::json missing;
    const auto found = object.find(key);
    return found == object.end() ? missing : *found;
}

std::string viewText(const nlohmann::json& value)
{
    return value.is_string() ? value.get<std::string>() : std::string();
}

std::optional<std::int64_t> viewInteger(const nlohmann::json& value)
{
    return value.is_number_integer() ? std::optional(value.get<std::int64_t>()) : std::nullopt;
}

/// A count of pixels or rows.
std::optional<int> viewSize(const nlohmann::json& value)
{
    constexpr std::int64_t largest = 1 << 24;
    const std::optional<std::int64_t> size = viewInteger(value);
    if (!size || *size < 0 || *size > largest)
        return std::nullopt;
    return static_cast<int>(*size);
}

std::vector<std::string> viewTexts(const nlohmann::json& list)
{
    std::vector<std::string> texts;
    for (const nlohmann::json& item : list) {
        if (item.is_string())
            texts.push_back(item.get<std::string>());
    }
    return texts;
}

nlohmann::json jsonOfViewTime(const std::optional<TimeRange>& time)
{
    return time ? nlohmann::json::array({time->begin, time->end}) : nlohmann::json();
}

std::optional<TimeRange> viewTime(const nlohmann::json& ends)
{
    if (!ends.is_array() || ends.size() != 2)
        return std::nullopt;
    const std::optional<Nanos> begin = viewInteger(ends[0]);
    const std::optional<Nanos> end = viewInteger(ends[1]);
    if (!begin || !end || *begin > *end || *begin < -latestTime || *end > latestTime)
        return std::nullopt;
    return TimeRange{*begin, *end};
}

nlohmann::json jsonOfLaneName(const LaneName& lane)
{
    return {{"origin", lane.origin}, {"path", lane.path}};
}

LaneName laneNameOfJson(const nlohmann::json& lane)
{
    return {.origin = viewText(viewMember(lane, "origin")), .path = viewText(viewMember(lane, "path"))};
}

nlohmann::json jsonOfTimeline(const TimelineState& state)
{
    nlohmann::json stored = {{"visible", jsonOfViewTime(state.visible)},
                             {"header", state.headerWidth},
                             {"filter", state.laneFilter},
                             {"alignsHosts", state.alignsHosts},
                             {"flows", state.flows},
                             {"range", jsonOfViewTime(state.range)},
                             {"panel", state.panel},
                             {"isPanelDismissed", state.isPanelDismissed},
                             {"height", state.height}};
    stored["search"] = {{"text", state.search.text},
                        {"isRegex", state.search.isRegex},
                        {"matchesCase", state.search.matchesCase},
                        {"isWholeWord", state.search.isWholeWord}};
    for (const auto& [origin, capture] : state.captures) {
        stored["captures"][origin] = {{"toggled", capture.toggledLanes},
                                      {"range", capture.rangeLanes},
                                      {"offset", capture.offset},
                                      {"only", capture.onlyLanes},
                                      {"isHidden", capture.isHidden}};
    }
    stored["areDetailsBelow"] = state.areDetailsBelow;
    stored["arrangement"] = {{"hidden", state.arrangement.hidden},
                             {"orders", state.arrangement.orders},
                             {"mergesStreams", state.arrangement.mergesStreams}};
    for (const LaneName& lane : state.pinned)
        stored["pinned"].push_back(jsonOfLaneName(lane));
    if (state.scroll) {
        stored["scroll"] = jsonOfLaneName(state.scroll->top);
        stored["scroll"]["inside"] = state.scroll->pixelsInside;
    }
    if (state.selection) {
        stored["selection"] = jsonOfLaneName(state.selection->lane);
        stored["selection"]["depth"] = state.selection->depth;
        stored["selection"]["time"] = jsonOfViewTime(state.selection->time);
    }
    if (state.criticalPath)
        stored["path"] = {{"origin", state.criticalPath->origin}, {"step", state.criticalPath->step}};
    return stored;
}

std::map<std::string, CaptureState> captureStatesOfJson(const nlohmann::json& captures)
{
    std::map<std::string, CaptureState> states;
    if (!captures.is_object())
        return states;
    for (const auto& [origin, capture] : captures.items()) {
        const Nanos offset = viewInteger(viewMember(capture, "offset")).value_or(0);
        states[origin] = {.toggledLanes = viewTexts(viewMember(capture, "toggled")),
                          .rangeLanes = viewTexts(viewMember(capture, "range")),
                          .onlyLanes = viewTexts(viewMember(capture, "only")),
                          .offset = std::clamp<Nanos>(offset, -latestTime / 2, latestTime / 2),
                          .isHidden = viewMember(capture, "isHidden") == true};
    }
    return states;
}

LaneArrangement arrangementOfJson(const nlohmann::json& stored)
{
    const std::vector<std::string> hidden = viewTexts(viewMember(stored, "hidden"));
    LaneArrangement arrangement{.hidden = {hidden.begin(), hidden.end()}};
    if (const nlohmann::json& orders = viewMember(stored, "orders"); orders.is_object()) {
        for (const auto& [parent, children] : orders.items())
            arrangement.orders[parent] = viewTexts(children);
    }
    if (const nlohmann::json& merges = viewMember(stored, "mergesStreams"); merges.is_boolean())
        arrangement.mergesStreams = merges.get<bool>();
    return arrangement;
}

std::optional<TimelineState> timelineOfJson(const nlohmann::json& stored)
{
    if (!stored.is_object() || stored.empty())
        return std::nullopt;

    const nlohmann::json& search = viewMember(stored, "search");
    TimelineState state{.visible = viewTime(viewMember(stored, "visible")),
                        .headerWidth = viewSize(viewMember(stored, "header")),
                        .captures = captureStatesOfJson(viewMember(stored, "captures")),
                        .laneFilter = viewText(viewMember(stored, "filter")),
                        .arrangement = arrangementOfJson(viewMember(stored, "arrangement")),
                        .alignsHosts = viewMember(stored, "alignsHosts") != false,
                        .flows = viewTexts(viewMember(stored, "flows")),
                        .range = viewTime(viewMember(stored, "range")),
                        .panel = viewText(viewMember(stored, "panel")),
                        .isPanelDismissed = viewMember(stored, "isPanelDismissed") == true,
                        .areDetailsBelow = viewMember(stored, "areDetailsBelow") == true,
                        .search = {.text = viewText(viewMember(search, "text")),
                                   .isRegex = viewMember(search, "isRegex") == true,
                                   .matchesCase = viewMember(search, "matchesCase") == true,
                                   .isWholeWord = viewMember(search, "isWholeWord") == true},
                        .height = viewSize(viewMember(stored, "height")).value_or(0)};

    for (const nlohmann::json& lane : viewMember(stored, "pinned")) {
        if (lane.is_object())
            state.pinned.push_back(laneNameOfJson(lane));
    }
    if (const nlohmann::json& scroll = viewMember(stored, "scroll"); scroll.is_object())
        state.scroll = {.top = laneNameOfJson(scroll),
                        .pixelsInside = viewSize(viewMember(scroll, "inside")).value_or(0)};

    const nlohmann::json& selection = viewMember(stored, "selection");
    if (const std::optional<TimeRange> time = viewTime(viewMember(selection, "time"))) {
        const auto depth = static_cast<std::uint32_t>(viewSize(viewMember(selection, "depth")).value_or(0));
        state.selection = {.lane = laneNameOfJson(selection), .depth = depth, .time = *time};
    }
    if (const nlohmann::json& path = viewMember(stored, "path"); path.is_object())
        state.criticalPath = {.origin = viewText(viewMember(path, "origin")),
                              .step = viewInteger(viewMember(path, "step"))};
    return state;
}

} // namespace

std::string formatTimelineState(const TimelineState& state)
{
    return jsonOfTimeline(state).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<TimelineState> parseTimelineState(std::string_view text)
{
    return timelineOfJson(parseJsonLeniently(text));
}

nlohmann::json parseJsonLeniently(std::string_view text)
{
    constexpr int deepest = 64;
    const auto isShallow = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        return depth <= deepest;
    };
    nlohmann::json parsed = nlohmann::json::parse(text, isShallow, false);
    if (parsed.is_discarded())
        return nullptr;
    return parsed;
}

void to_json(nlohmann::json& target, const ViewState& view)
{
    target = {{"page", view.page}, {"choices", view.choices}};
    if (view.timeline)
        target["timeline"] = jsonOfTimeline(*view.timeline);
}

void from_json(const nlohmann::json& source, ViewState& view)
{
    view = {.page = viewText(viewMember(source, "page")), .timeline = timelineOfJson(viewMember(source, "timeline"))};
    const nlohmann::json& choices = viewMember(source, "choices");
    if (!choices.is_object())
        return;
    for (const auto& [key, value] : choices.items())
        view.choices[key] = viewText(value);
}

} // namespace faultline::inline cases
