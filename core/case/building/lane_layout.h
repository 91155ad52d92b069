#pragma once

#include "core/case/building/drafts.h"

#include <cstdint>
#include <span>
#include <vector>

namespace faultline::inline cases {

/// The most slices that may be open at once on one lane.
constexpr std::size_t deepestLane = 4096;

/// A stretch of a lane, arranged into rows.
struct LaidOutSlices {
    std::vector<std::vector<std::uint32_t>> rows; ///< Positions in the stretch. Each is sorted and free of overlap.
    std::vector<std::uint32_t> firstBlocks;       ///< By row.
    std::vector<std::uint32_t> ids;               ///< By position: the slice's index in its capture.
    std::vector<std::uint32_t> parents;           ///< By position: the index of the innermost slice around it, if any.
};

/// Puts each slice of one lane on the first free row below its parent, so overlap without nesting opens a new row.
class LaneLayout {
public:
    /// Takes the next stretch, which is sorted. Each of its rows starts a new block, numbered from `nextBlock` on.
    /// Throws past `deepestLane`.
    LaidOutSlices layOut(std::span<const DraftSlice> slices, std::uint32_t& nextBlock);

private:
    struct OpenSlice {
        std::uint32_t position = 0;
        std::uint32_t id = 0; ///< Known once its stretch is laid out.
        std::size_t depth = 0;
        Nanos end = 0;
    };

    void sweep(std::span<const DraftSlice> slices, LaidOutSlices& result);

    std::vector<OpenSlice> m_open; ///< Each encloses the next.
    std::vector<Nanos> m_rowEnds;
};

} // namespace faultline::inline cases
