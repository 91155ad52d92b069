#include "importers/lanes/vendor_lanes.h"

#include <fmt/core.h>

#include <array>

namespace faultline::importers {

namespace {

struct OverlapLane {
    SliceKind kind;
    std::string_view name;
};

/// From top to bottom.
constexpr std::array<OverlapLane, 4> overlapLanes = {{{SliceKind::Computing, "Computing"},
                                                      {SliceKind::Communicating, "Communication"},
                                                      {SliceKind::NotOverlapped, "Communication(Not Overlapped)"},
                                                      {SliceKind::Free, "Free"}}};

std::string idText(MaybeId id)
{
    return id ? std::to_string(*id) : "?";
}

} // namespace

Track threadTrack(Layer layer, MaybeId thread, std::string_view suffix, int order)
{
    return {
        .layer = layer, .thread = thread, .order = order, .name = fmt::format("Thread {}{}", idText(thread), suffix)};
}

Track pythonStackTrack(MaybeId thread)
{
    return threadTrack(Layer::Python, thread, " (Python stack)", 1);
}

Track mstxTrack(MaybeId thread, std::string_view domain)
{
    Track track = threadTrack(Layer::Mstx, thread, fmt::format(" ({})", domain));
    track.domain = domain;
    return track;
}

Track streamTrack(MaybeId device, MaybeId stream, std::optional<std::string_view> mstxDomain)
{
    Track track{.layer = Layer::Hardware, .device = device, .stream = stream, .name = "Stream " + idText(stream)};
    if (mstxDomain) {
        track.domain = *mstxDomain;
        track.name += mstxDomain->empty() ? " (MSTX)" : fmt::format(" (MSTX {})", *mstxDomain);
    }
    return track;
}

Track collectiveTrack(MaybeId device, std::string_view group)
{
    const std::string heading = fmt::format("Group {}", group.empty() ? "?" : group);
    return {.layer = Layer::Communication,
            .device = device,
            .group = heading,
            .order = -2,
            .name = heading + " Communication"};
}

Track planeTrack(MaybeId device, std::string_view group, MaybeId plane)
{
    Track track = collectiveTrack(device, group);
    track.order = static_cast<int>(plane.value_or(-1));
    track.name = "Plane " + idText(plane);
    return track;
}

Track overlapTrack(MaybeId device, SliceKind kind)
{
    const auto* const found = std::ranges::find(overlapLanes, kind, &OverlapLane::kind);
    const auto order = static_cast<std::size_t>(found - overlapLanes.begin());
    return {.layer = Layer::Overlap,
            .device = device,
            .order = static_cast<int>(order),
            .name = std::string(overlapLanes.at(order).name)};
}

std::optional<SliceKind> overlapKindNamed(std::string_view name)
{
    const auto* const found = std::ranges::find(overlapLanes, name, &OverlapLane::name);
    if (found == overlapLanes.end())
        return std::nullopt;
    return found->kind;
}

} // namespace faultline::importers
