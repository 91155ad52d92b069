#include "core/case/query/flow_chain.h"

#include <set>

namespace faultline::inline cases {
namespace {

constexpr std::size_t maxFlows = 300;
constexpr std::size_t maxSlicesSearched = 5000;

class ChainBuilder {
public:
    explicit ChainBuilder(SliceReader& reader) : m_reader(reader) {}

    FlowChain build(const Slice& slice)
    {
        followUp(slice);
        followDown(slice, true);
        if (slice.kind == SliceKind::Op || slice.kind == SliceKind::Api)
            followInside(slice, slice.track);
        if (slice.kind == SliceKind::Queue)
            followDequeue(slice);
        return std::move(m_chain);
    }

private:
    /// False if the flow is known already, or there is no more room.
    bool add(FlowKind kind, const Slice& from, const Slice& to)
    {
        m_chain.isCut |= m_chain.flows.size() == maxFlows;
        if (m_chain.isCut || !m_seen.emplace(from.id, to.id).second)
            return false;
        m_chain.flows.push_back({kind, from, to});
        return true;
    }

    /// The lane of another layer on the slice's thread.
    std::optional<TrackId> threadLane(const Slice& slice, Layer layer) const
    {
        const Capture& capture = m_reader.source().capture(slice.id.capture);
        const std::optional<std::int64_t> thread = capture.tracks[slice.track.index].thread;
        const auto lane = std::ranges::find_if(capture.tracks, [&](const Track& track) {
            return track.layer == layer && track.thread == thread && track.order == 0;
        });
        if (lane == capture.tracks.end())
            return std::nullopt;
        return TrackId{capture.id, static_cast<std::uint32_t>(lane - capture.tracks.begin())};
    }

    void followUp(const Slice& slice)
    {
        for (const Link& link : m_reader.links(slice.id)) {
            if (link.isOutgoing)
                continue;
            const Slice origin = m_reader.slice(link.other);
            if (add(link.kind, origin, slice) && (origin.kind == SliceKind::Api || origin.kind == SliceKind::Mstx))
                followUp(origin);
        }
        if (slice.kind == SliceKind::Api)
            followUpThroughQueue(slice);
    }

    /// No id ties a CANN call to the dequeue that made it: it lies inside it, on the same thread.
    void followUpThroughQueue(const Slice& call)
    {
        if (const std::optional<TrackId> lane = threadLane(call, Layer::Python)) {
            forEachSlice(m_reader.source(), *lane, {call.time.begin, call.time.begin}, [&](const Slice& enclosing) {
                if (enclosing.kind == SliceKind::Queue)
                    followUp(enclosing);
            });
        }
    }

    void followDown(const Slice& slice, bool isSelected)
    {
        for (const Link& link : m_reader.links(slice.id)) {
            if (!link.isOutgoing || (link.kind == FlowKind::ForwardBackward && !isSelected))
                continue;
            const Slice target = m_reader.slice(link.other);
            if (!add(link.kind, slice, target))
                continue;
            if (link.kind == FlowKind::TaskQueue)
                followDequeue(target);
            else if (link.kind == FlowKind::MstxCall)
                followDown(target, false);
            else if (link.kind != FlowKind::ForwardBackward)
                followUp(target);
        }
    }

    void followDequeue(const Slice& dequeue)
    {
        if (const std::optional<TrackId> lane = threadLane(dequeue, Layer::Cann))
            followInside(dequeue, *lane);
    }

    void followInside(const Slice& outer, TrackId lane)
    {
        SliceWalk walk(m_reader.source(), lane, outer.time);
        for (std::optional<Slice> inner = walk.next(); inner && !m_chain.isCut; inner = walk.next()) {
            m_chain.isCut = ++m_searched > maxSlicesSearched;
            if (outer.time.contains(inner->time))
                followDown(*inner, false);
        }
    }

    SliceReader& m_reader;
    FlowChain m_chain;
    std::set<std::pair<SliceId, SliceId>> m_seen;
    std::size_t m_searched = 0;
};

} // namespace

FlowChain flowChainOf(SliceReader& reader, SliceId id)
{
    return ChainBuilder(reader).build(reader.slice(id));
}

} // namespace faultline::inline cases
