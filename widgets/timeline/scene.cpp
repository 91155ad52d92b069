#include "widgets/timeline/scene.h"

namespace faultline::widgets {

std::pair<LanePane, LanePane> panesOf(const LaneTree& lanes, int height, int pinnedScroll, int scroll)
{
    constexpr int ruleHeight = 2;
    const int bottom = std::max(height, Scene::stripBottom);
    const int all = lanes.pinnedHeight();
    const int shown = std::min(all, (bottom - Scene::stripBottom) / 2);
    const LanePane pinned{Scene::stripBottom, Scene::stripBottom + shown, std::min(pinnedScroll, all - shown) - all};
    return {pinned, {pinned.bottom + (all > 0 ? ruleHeight : 0), bottom, scroll}};
}

Nanos rulerOriginOf(const Case& source, const ClockOffsets& offsets)
{
    const auto startOf = [](const Capture& capture) { return capture.time ? capture.time->begin : latestTime; };
    const Capture& first = *std::ranges::min_element(source.captures(), {}, startOf);
    return offsets.shown(first.id, first.time.value_or(TimeRange())).begin;
}

std::optional<TimeRange> lonelyFirstCapture(const Case& source)
{
    constexpr Nanos leastShareOfCase = 100;
    const std::optional<TimeRange> first = source.captures().front().time;
    const bool isLonely = first && first->length() > 0 && first->length() < source.time()->length() / leastShareOfCase;
    return isLonely ? first : std::nullopt;
}

} // namespace faultline::widgets
