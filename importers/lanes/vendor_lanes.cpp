#include "importers/lanes/vendor_lanes.h"

#include <fmt/core.h>

#include <array>

namespace faultline {

namespace {

/// From `SliceKind::Computing` on.
constexpr std::array<std::string_view, 4> overlapNames = {"Computing", "Communication", "Communication(Not Overlapped)",
                                                          "Free"};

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
    const int order = static_cast<int>(kind) - static_cast<int>(SliceKind::Computing);
    return {.layer = Layer::Overlap,
            .device = device,
            .order = order,
            .name = std::string(overlapNames.at(static_cast<std::size_t>(order)))};
}

std::optional<SliceKind> overlapKindNamed(std::string_view name)
{
    const auto* const found = std::ranges::find(overlapNames, name);
    if (found == overlapNames.end())
        return std::nullopt;
    return static_cast<SliceKind>(static_cast<int>(SliceKind::Computing) + (found - overlapNames.begin()));
}

} // namespace faultline
