#include "importers/profile/trace/flow_binding.h"

#include <algorithm>

namespace faultline::importers {

namespace {

/// Whether the slice can be that end of such a flow.
bool canBeEnd(FlowKind flow, bool isOrigin, const NestedSlice& slice)
{
    const SliceKind kind = slice.kind;
    switch (flow) {
    case FlowKind::AsyncNpu:
        return isOrigin ? kind == SliceKind::Op : slice.isDeviceWork();
    case FlowKind::HostToDevice:
        return isOrigin ? kind == SliceKind::Api : slice.isDeviceWork();
    case FlowKind::TaskQueue:
        return kind == SliceKind::Queue;
    case FlowKind::ForwardBackward:
        return kind == SliceKind::Op;
    case FlowKind::Mstx:
        return kind == (isOrigin ? SliceKind::Mstx : SliceKind::MstxDevice);
    default:
        return true;
    }
}

} // namespace

std::optional<std::uint32_t> bindPoint(const std::vector<NestedSlice>& slices, const KindedPoint& point, bool isOrigin)
{
    const auto fits = [&](const NestedSlice& slice) {
        return slice.time.end >= point.time && canBeEnd(point.kind, isOrigin, slice);
    };
    const auto later = static_cast<std::uint32_t>(
        std::ranges::upper_bound(slices, point.time, {}, [](const RawSlice& slice) { return slice.time.begin; }) -
        slices.begin());
    for (std::uint32_t index = later;
         index > 0 && later - index < deepestLane && slices[index - 1].time.begin == point.time; --index) {
        if (fits(slices[index - 1]))
            return index - 1;
    }

    if (point.phase == FlowPoint::Phase::FinishAtNext && point.kind == FlowKind::Other)
        return later < slices.size() ? std::optional(later) : std::nullopt;
    return later == 0 ? std::nullopt : innermostFrom(slices, later - 1, fits);
}

} // namespace faultline::importers
