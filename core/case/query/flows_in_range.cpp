#include "core/case/query/flows_in_range.h"

namespace faultline::inline cases {

FlowChain flowsInRange(const Case& source, const LaneRange& range, const std::set<FlowKind>& kinds, std::size_t limit,
                       const ClockOffsets& offsets, const Progress& progress)
{
    constexpr std::size_t maxSlicesLookedAt = 300'000;
    SliceReader reader(source);
    FlowChain found;
    std::set<std::tuple<SliceId, SliceId, FlowKind>> seen;
    const auto addFlowsOf = [&](const Slice& slice) {
        for (const Link& link : reader.links(slice.id)) {
            const auto [from, to] = link.isOutgoing ? std::pair(slice.id, link.other) : std::pair(link.other, slice.id);
            if (kinds.contains(link.kind) && seen.emplace(from, to, link.kind).second)
                found.flows.push_back({link.kind, reader.slice(from), reader.slice(to)});
        }
    };

    std::size_t lookedAt = 0;
    for (const TrackId track : range.tracks) {
        const TimeRange raw = offsets.raw(track.capture, range.time);
        SliceWalk walk(source, track, raw);
        while (const std::optional<Slice> slice = walk.next()) {
            progress.throwIfCancelled();
            if (slice->time.begin >= raw.begin)
                addFlowsOf(*slice);
            ++lookedAt;
            if (lookedAt > maxSlicesLookedAt || found.flows.size() > limit)
                return {.isCut = true};
        }
    }
    return found;
}

} // namespace faultline::inline cases
