#pragma once

#include "core/case/file/case.h"

namespace faultline::inline cases {

/// A block for a long pass: it comes from the cache if it is there, and never pushes anything out of it.
template<typename Block>
std::shared_ptr<const Block> passingBlock(const Case& source, const BlockKey& key)
{
    if (std::shared_ptr<const Block> cached = source.cachedBlock<Block>(key))
        return cached;
    return std::make_shared<const Block>(source.uncachedBlock<Block>(key));
}

/// Walks the slices of all rows of a lane that touch a range: by start, outer slices first.
/// It holds one block for each row and leaves the cache alone.
class LaneWalk {
public:
    LaneWalk(const Case& source, TrackId track, TimeRange range);

    /// Moves to the first or next slice. False at the end.
    bool next();

    const Bar& bar() const { return *m_heap.back()->bar; }

    Slice slice() const;

private:
    struct Cursor {
        std::uint32_t depth = 0;
        std::span<const BlockSpan> blocks; ///< The first is the open one.
        std::shared_ptr<const BarBlock> block;
        const Bar* bar = nullptr;
    };

    static bool comesLater(const Cursor* left, const Cursor* right);
    bool openBlock(Cursor& cursor) const;
    bool advance(Cursor& cursor) const;

    const Case& m_case;
    TrackId m_track;
    TimeRange m_range;
    std::vector<Cursor> m_cursors;
    std::vector<Cursor*> m_heap; ///< Once started, the current row is at the back, outside the heap.
    bool m_hasStarted = false;
};

} // namespace faultline::inline cases
