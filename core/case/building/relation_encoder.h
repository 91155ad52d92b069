#pragma once

#include "core/base/workers.h"
#include "core/case/blocks/block_buffer.h"
#include "core/case/building/lane_layout.h"

namespace faultline::inline cases {

/// Stores the parent of each slice, and both ends of each link.
class RelationEncoder {
public:
    /// No link may be added from now on.
    explicit RelationEncoder(SortedRuns<DraftLink>& links) : m_links(links) {}

    /// For each stretch of each lane, with a number of its own. Thread-safe.
    void addStretch(std::size_t stretch, std::span<const DraftSlice> slices, const LaidOutSlices& layout);

    /// After the last stretch. The links are spent afterwards.
    void encode(BlockBuffer& blocks, const Workers& workers);

private:
    /// Where a slice has ended up.
    struct Placement {
        SliceRef ref;
        std::uint32_t id = 0;

        std::int64_t key() const { return ref.piece; }
    };

    /// A link of which only the origin is placed.
    struct HalfLink {
        SliceRef to;
        std::uint32_t from = 0;
        FlowKind kind = FlowKind::Other;

        std::int64_t key() const { return to.piece; }
    };

    struct LinkEnd : StoredLink {
        std::int64_t key() const { return slice / blockCapacity; }
    };

    /// Its bytes are an array of ids.
    struct BlockParents {
        static constexpr bool carriesBlock = true;

        std::uint32_t block = 0;
        ByteSpan args;

        std::int64_t key() const { return block; }
    };

    class IdTable;

    void placeOrigins(const Workers& workers);
    void placeTargets(const Workers& workers);
    void encodeRange(KeyRange range, BlockBuffer& blocks) const;

    SortedRuns<DraftLink>& m_links;
    SortedRuns<Placement> m_placements;
    SortedRuns<BlockParents> m_parents;
    SortedRuns<HalfLink> m_halfLinks;
    SortedRuns<LinkEnd> m_ends;
};

} // namespace faultline::inline cases
