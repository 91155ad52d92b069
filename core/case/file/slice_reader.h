#pragma once

#include "core/case/blocks/arg_list.h"
#include "core/case/file/case.h"

#include <array>

namespace faultline::inline cases {

/// Reads slices and what belongs to them. It holds on to the blocks that it used last, so each thread needs its own.
class SliceReader {
public:
    explicit SliceReader(const Case& source) : m_case(source) {}

    const Case& source() const { return m_case; }

    /// Any id may be asked for. The other calls need one that exists.
    bool exists(SliceId id) const;

    Slice slice(SliceId id);
    std::optional<SliceId> parent(SliceId id);
    std::vector<Link> links(SliceId id);

    /// The other ends of the slice's flows of one kind and direction.
    std::vector<SliceId> targets(SliceId id, FlowKind kind) { return linked(id, kind, true); }

    std::vector<SliceId> origins(SliceId id, FlowKind kind) { return linked(id, kind, false); }

    std::vector<Arg> args(SliceId id);
    std::optional<ArgValue> arg(SliceId id, std::string_view key);
    std::string text(CaptureId capture, StringId id);

    std::string name(const Slice& slice) { return text(slice.id.capture, slice.name); }

    /// The slice of a row under `time`, else the nearest within `tolerance`.
    std::optional<Slice> sliceNear(TrackId track, std::uint32_t depth, Nanos time, Nanos tolerance);

    /// Valid until the next call of this reader.
    template<typename Block>
    const Block& block(const BlockKey& key)
    {
        Held& held = m_held[BlockKey::Hash()(key) % m_held.size()];
        if (!held.block || held.key != key)
            held = {key, m_case.load(key)};
        return std::get<Block>(*held.block);
    }

private:
    struct Held {
        BlockKey key;
        BlockCache::Pointer block;
    };

    std::span<const StoredLink> storedLinks(SliceId id);
    std::vector<SliceId> linked(SliceId id, FlowKind kind, bool isOutgoing);
    ByteReader storedArgs(SliceId id);
    ArgValue resolved(CaptureId capture, const StoredValue& value);

    const Case& m_case;
    std::array<Held, 61> m_held;
};

/// The device side of an MSTX event. One that is replayed has several twins.
struct DeviceTime {
    Nanos start = 0; ///< Of the first twin.
    Nanos total = 0; ///< Of all twins.
};

std::optional<DeviceTime> deviceTimeOf(SliceReader& reader, SliceId mstxEvent);

/// Walks the slices of one track that touch a range: row by row, and in time order within a row.
class SliceWalk {
public:
    SliceWalk(const Case& source, TrackId track, TimeRange range = TimeRange::everything());

    /// Keeps to one row.
    SliceWalk& atDepth(std::uint32_t depth);

    std::optional<Slice> next();

private:
    bool openNextBlock();

    const Case* m_case;
    TrackId m_track;
    TimeRange m_range;
    std::span<const Row> m_rows;
    std::uint32_t m_nextDepth = 0;
    std::span<const BlockSpan> m_blocks; ///< Still to come in the current row.
    std::shared_ptr<const BarBlock> m_block;
    std::uint32_t m_blockNumber = 0;
    std::uint32_t m_place = 0;
};

/// Calls `visit` with each slice of the track that touches the range.
template<typename Visit>
void forEachSlice(const Case& source, TrackId track, TimeRange range, const Visit& visit)
{
    SliceWalk walk(source, track, range);
    while (const std::optional<Slice> slice = walk.next())
        visit(*slice);
}

} // namespace faultline::inline cases
