#include "core/base/spill/key_ranges.h"

#include "core/base/spill/piece_sizes.h"
#include "core/base/spill/record_sort.h"

namespace faultline::inline base {

std::vector<KeyRange> cutIntoRanges(std::vector<KeyWeight> weights, std::size_t factor)
{
    if (weights.empty())
        return {};
    sortRecords(weights);

    std::vector<KeyRange> ranges(1);
    std::size_t bytes = 0;
    std::int64_t previous = INT64_MIN;
    for (const KeyWeight& weight : weights) {
        if (bytes >= factor * PieceSizes::current().rangeBytes && weight.first > previous) {
            ranges.back().last = weight.first - 1;
            ranges.push_back({.first = weight.first});
            bytes = 0;
        }
        bytes += weight.bytes;
        previous = weight.first;
    }
    return ranges;
}

} // namespace faultline::inline base
