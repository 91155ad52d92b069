// A link is made before its slices have their ids, and is stored with both of them. So it is sorted three times:
//
//     by its origin's piece    to look up the id of the origin
//     by its target's piece    to look up the id of the target
//     by block                 once for each of its ends

#include "core/case/building/relation_encoder.h"

#include <cstring>

namespace faultline::inline cases {

namespace {

/// In the order in which one block stores them.
struct EndInBlock : StoredLink {
    std::int64_t key() const { return slice; }

    bool comesBefore(const EndInBlock& next) const { return std::pair(kind, other) < std::pair(next.kind, next.other); }
};

} // namespace

/// The final ids of the slices of some pieces.
class RelationEncoder::IdTable {
public:
    explicit IdTable(const Batch<Placement>& placements)
    {
        if (placements.records.empty())
            return;

        m_firstPiece = placements.records.front().ref.piece;
        m_ids.resize(placements.records.back().ref.piece - m_firstPiece + 1);
        for (const auto& [ref, id] : placements.records) {
            std::vector<std::uint32_t>& ids = m_ids[ref.piece - m_firstPiece];
            if (ref.index >= ids.size())
                ids.resize(std::max<std::size_t>(ref.index + 1, 2 * ids.size()));
            ids[ref.index] = id;
        }
    }

    std::uint32_t idOf(SliceRef ref) const { return m_ids.at(ref.piece - m_firstPiece).at(ref.index); }

private:
    std::uint32_t m_firstPiece = 0;
    std::vector<std::vector<std::uint32_t>> m_ids;
};

void RelationEncoder::addStretch(std::size_t stretch, std::span<const DraftSlice> slices, const LaidOutSlices& layout)
{
    Batch<BlockParents> parents;
    std::vector<std::uint32_t> ids;
    for (std::size_t depth = 0; depth < layout.rows.size(); ++depth) {
        const std::span<const std::uint32_t> row = layout.rows[depth];
        for (std::uint32_t block = 0; block < blocksNeededFor(row.size()); ++block) {
            ids.clear();
            for (const std::uint32_t position : entriesOfBlock(row, block))
                ids.push_back(layout.parents[position]);
            parents.add({.block = layout.firstBlocks[depth] + block},
                        {reinterpret_cast<const char*>(ids.data()), ids.size() * sizeof(std::uint32_t)});
        }
    }
    m_parents.add(stretch, parents);

    if (m_links.empty())
        return;
    Batch<Placement> placements;
    placements.records.reserve(slices.size());
    for (std::size_t position = 0; position < slices.size(); ++position)
        placements.add({slices[position].ref, layout.ids[position]});
    m_placements.add(stretch, placements);
}

void RelationEncoder::encode(BlockBuffer& blocks, const Workers& workers)
{
    placeOrigins(workers.phase(0.25));
    m_links.discard();
    placeTargets(workers.phase(0.25));
    m_halfLinks.discard();
    m_placements.discard();

    const std::vector<KeyRange> ranges = rangesOf(m_parents, m_ends);
    workers.phase(0.5).forEach(ranges.size(), [&](std::size_t range) { encodeRange(ranges[range], blocks); });
}

void RelationEncoder::placeOrigins(const Workers& workers)
{
    const std::vector<KeyRange> ranges = rangesOf(m_placements, m_links);
    workers.forEach(ranges.size(), [&](std::size_t range) {
        const Batch<DraftLink> links = m_links.load(ranges[range]);
        if (links.records.empty())
            return;

        const IdTable table(m_placements.load({links.records.front().key(), links.records.back().key()}));
        Batch<HalfLink> halves;
        halves.records.reserve(links.records.size());
        for (const DraftLink& link : links.records)
            halves.add({.to = link.to, .from = table.idOf(link.from), .kind = link.kind});
        m_halfLinks.add(range, halves);
    });
}

void RelationEncoder::placeTargets(const Workers& workers)
{
    const std::vector<KeyRange> ranges = rangesOf(m_placements, m_halfLinks);
    workers.forEach(ranges.size(), [&](std::size_t range) {
        const Batch<HalfLink> links = m_halfLinks.load(ranges[range]);
        if (links.records.empty())
            return;

        const IdTable table(m_placements.load({links.records.front().key(), links.records.back().key()}));
        Batch<LinkEnd> outgoing;
        Batch<LinkEnd> incoming;
        outgoing.records.reserve(links.records.size());
        incoming.records.reserve(links.records.size());
        for (const HalfLink& link : links.records) {
            const std::uint32_t to = table.idOf(link.to);
            outgoing.add({{.slice = link.from, .other = to, .kind = link.kind, .isOutgoing = true}});
            incoming.add({{.slice = to, .other = link.from, .kind = link.kind, .isOutgoing = false}});
        }
        m_ends.add(range, outgoing);
        m_ends.add(range, incoming);
    });
}

void RelationEncoder::encodeRange(KeyRange range, BlockBuffer& blocks) const
{
    const Batch<BlockParents> allParents = m_parents.load(range);
    const Batch<LinkEnd> allEnds = m_ends.load(range);
    KeyCursor cursor(allEnds);

    std::vector<std::uint32_t> parents;
    std::vector<EndInBlock> ends;
    std::vector<StoredLink> links;
    for (const BlockParents& block : allParents.records) {
        const std::string_view bytes = allParents.argsOf(block);
        parents.resize(bytes.size() / sizeof(std::uint32_t));
        std::memcpy(parents.data(), bytes.data(), bytes.size());

        ends.clear();
        for (const StoredLink& end : cursor.groupOf(block.block))
            ends.push_back({end});
        sortRecords(ends);
        links.assign(ends.begin(), ends.end());
        blocks.put(Part::Relations, block.block, RelationBlock::encode(parents, links));
    }
}

} // namespace faultline::inline cases
