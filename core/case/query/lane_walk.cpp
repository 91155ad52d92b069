#include "core/case/query/lane_walk.h"

#include <algorithm>
#include <utility>

namespace faultline::inline cases {

LaneWalk::LaneWalk(const Case& source, TrackId track, TimeRange range) : m_case(source), m_track(track), m_range(range)
{
    if (source.track(track).type != TrackType::Slices)
        return;

    for (std::uint32_t depth = 0; const Row& row : source.capture(track.capture).index.tracks[track.index].rows)
        m_cursors.push_back({depth++, row.exact().blocksIn(range)});
    for (Cursor& cursor : m_cursors) {
        if (openBlock(cursor))
            m_heap.push_back(&cursor);
    }
    std::ranges::make_heap(m_heap, comesLater);
}

bool LaneWalk::comesLater(const Cursor* left, const Cursor* right)
{
    return std::tie(right->bar->start, left->bar->end, right->depth) <
           std::tie(left->bar->start, right->bar->end, left->depth);
}

bool LaneWalk::openBlock(Cursor& cursor) const
{
    if (cursor.blocks.empty())
        return false;

    cursor.block = passingBlock<BarBlock>(m_case, {m_track.capture, Part::Slices, cursor.blocks.front().number});
    const auto first = std::ranges::lower_bound(cursor.block->bars, m_range.begin, {}, &Bar::end);
    cursor.bar = std::to_address(first);
    return first != cursor.block->bars.end() && first->start <= m_range.end;
}

bool LaneWalk::advance(Cursor& cursor) const
{
    if (cursor.bar != &cursor.block->bars.back())
        return (++cursor.bar)->start <= m_range.end;

    cursor.blocks = cursor.blocks.subspan(1);
    return openBlock(cursor);
}

bool LaneWalk::next()
{
    if (m_hasStarted && !m_heap.empty()) {
        if (advance(*m_heap.back()))
            std::ranges::push_heap(m_heap, comesLater);
        else
            m_heap.pop_back();
    }
    m_hasStarted = true;
    if (m_heap.empty())
        return false;

    std::ranges::pop_heap(m_heap, comesLater);
    return true;
}

Slice LaneWalk::slice() const
{
    const Cursor& cursor = *m_heap.back();
    const auto place = static_cast<std::uint32_t>(cursor.bar - cursor.block->bars.data());
    return {{m_track.capture, cursor.blocks.front().number * blockCapacity + place},
            m_track,
            {cursor.bar->start, cursor.bar->end},
            cursor.depth,
            cursor.bar->name,
            cursor.bar->kind};
}

} // namespace faultline::inline cases
