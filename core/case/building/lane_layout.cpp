// The slices A 0-10, B 1-4, C 3-6 and D 7-9 are laid out like this:
//
//   row 0   AAAAAAAAAA
//   row 1    BBB   DD
//   row 2      CCC          C overlaps B without lying in it, so its parent is A too
//
// One sweep in the order of time keeps a stack of the slices that are still open, and the end of each row. What is
// left on top of the stack, once all that do not enclose the next slice are gone, is its parent.

#include "core/case/building/lane_layout.h"

#include "core/base/result.h"
#include "core/case/blocks/block_buffer.h"

namespace faultline::inline cases {

namespace {

constexpr std::uint32_t maxSliceBlocks = UINT32_MAX / blockCapacity;

} // namespace

LaidOutSlices LaneLayout::layOut(std::span<const DraftSlice> slices, std::uint32_t& nextBlock)
{
    // The slices that earlier stretches have left open get the positions after the last, and so does "no parent".
    LaidOutSlices result;
    result.ids.resize(slices.size());
    result.ids.push_back(RelationBlock::noParent);
    for (OpenSlice& open : m_open) {
        open.position = static_cast<std::uint32_t>(result.ids.size());
        result.ids.push_back(open.id);
    }
    sweep(slices, result);

    for (const std::vector<std::uint32_t>& row : result.rows) {
        result.firstBlocks.push_back(nextBlock);
        for (std::uint32_t place = 0; place < row.size(); ++place)
            result.ids[row[place]] = nextBlock * blockCapacity + place;
        nextBlock += blocksNeededFor(row.size());
        if (nextBlock > maxSliceBlocks)
            throw Error(msg("its events need more than %1 blocks, which is the limit").with(maxSliceBlocks));
    }

    for (std::uint32_t& parent : result.parents)
        parent = result.ids[parent];
    for (OpenSlice& open : m_open)
        open.id = result.ids[open.position];
    result.ids.resize(slices.size());
    return result;
}

/// It leaves positions in `result.parents`.
void LaneLayout::sweep(std::span<const DraftSlice> slices, LaidOutSlices& result)
{
    const auto count = static_cast<std::uint32_t>(slices.size());
    result.parents.assign(count, count);
    for (std::uint32_t position = 0; position < count; ++position) {
        const TimeRange slice = slices[position].time;
        while (!m_open.empty() && (m_open.back().end <= slice.begin || m_open.back().end < slice.end))
            m_open.pop_back();

        std::size_t depth = 0;
        if (!m_open.empty()) {
            result.parents[position] = m_open.back().position;
            depth = m_open.back().depth + 1;
        }
        while (depth < m_rowEnds.size() && m_rowEnds[depth] > slice.begin)
            ++depth;
        if (depth == deepestLane)
            throw Error(msg("more than %1 events are open at once on one lane, which is the limit").with(deepestLane));

        if (depth == m_rowEnds.size())
            m_rowEnds.emplace_back();
        if (depth >= result.rows.size())
            result.rows.resize(depth + 1);
        m_rowEnds[depth] = slice.end;
        result.rows[depth].push_back(position);
        m_open.push_back({.position = position, .depth = depth, .end = slice.end});
    }
}

} // namespace faultline::inline cases
