#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace faultline::inline base {

/// Both ends belong to it.
struct KeyRange {
    std::int64_t first = INT64_MIN;
    std::int64_t last = INT64_MAX;
};

/// Records of about so many bytes start at this key.
struct KeyWeight {
    std::int64_t first = 0;
    std::size_t bytes = 0;

    std::int64_t key() const { return first; }
};

/// Ascending ranges that cover all keys, each of about `factor` times `PieceSizes::rangeBytes`. None if there are
/// no weights.
std::vector<KeyRange> cutIntoRanges(std::vector<KeyWeight> weights, std::size_t factor = 1);

/// For `SortedRuns` that are joined by their keys: the ranges fit their records together.
template<typename... Runs>
std::vector<KeyRange> rangesOf(const Runs&... runs)
{
    std::vector<KeyWeight> weights;
    (runs.addWeights(weights), ...);
    return cutIntoRanges(std::move(weights));
}

} // namespace faultline::inline base
