#include "core/case/blocks/lane_layout.h"

#include "core/base/result.h"

#include <algorithm>
#include <numeric>

// The slices A 0-10, B 1-4, C 3-6 and D 7-9 are laid out like this:
//
//   row 0   AAAAAAAAAA
//   row 1    BBB   DD
//   row 2      CCC          C overlaps B without lying in it, so its parent is A too
//
// One sweep in the order of time keeps a stack of the slices that are still open, and the end of each row. What is
// left on top of the stack, once all that do not enclose the next slice are gone, is its parent.

namespace faultline::inline cases {
namespace {

struct OpenSlice {
    std::uint32_t index = 0;
    std::size_t depth = 0;
    Nanos end = 0;
};

std::vector<std::uint32_t> inTimeOrder(std::span<const TimeRange> slices)
{
    std::vector<std::uint32_t> order(slices.size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(slices, opensBefore))
        std::ranges::stable_sort(order, opensBefore, [slices](std::uint32_t slice) { return slices[slice]; });
    return order;
}

} // namespace

LaneLayout layOutLane(std::span<const TimeRange> slices)
{
    LaneLayout layout{.parents = std::vector<std::uint32_t>(slices.size(), UINT32_MAX)};
    std::vector<OpenSlice> open; // Each encloses the next.
    std::vector<Nanos> rowEnds;

    for (const std::uint32_t index : inTimeOrder(slices)) {
        const TimeRange slice = slices[index];
        while (!open.empty() && (open.back().end <= slice.begin || open.back().end < slice.end))
            open.pop_back();

        std::size_t depth = 0;
        if (!open.empty()) {
            layout.parents[index] = open.back().index;
            depth = open.back().depth + 1;
        }
        while (depth < rowEnds.size() && rowEnds[depth] > slice.begin)
            ++depth;

        if (depth == deepestLane)
            throw Error(msg("more than %1 events are open at once on one lane, which is the limit").with(deepestLane));
        if (depth == rowEnds.size()) {
            rowEnds.emplace_back();
            layout.rows.emplace_back();
        }

        rowEnds[depth] = slice.end;
        layout.rows[depth].push_back(index);
        open.push_back({index, depth, slice.end});
    }
    return layout;
}

} // namespace faultline::inline cases
