#pragma once

#include "core/case/model/slice.h"

#include <unordered_map>
#include <vector>

namespace faultline::inline cases {

/// The sums of some slices, each clipped to a range.
struct SliceSums {
    std::int64_t count = 0;
    Nanos total = 0;
    Nanos self = 0;
    Nanos min = INT64_MAX;
    Nanos max = -1;
    SliceId longest; ///< Of equally long ones, that with the lowest id.

    void add(const SliceSums& other)
    {
        if (other.max > max || (other.max == max && other.longest < longest))
            longest = other.longest;
        count += other.count;
        total += other.total;
        self += other.self;
        min = std::min(min, other.min);
        max = std::max(max, other.max);
    }
};

/// Slices summed by their path of names. Node 0 is the root, and a node comes after its parent.
class CallTree {
public:
    /// Bounds the memory. Paths beyond it are summed under `otherNames`.
    static constexpr std::size_t maxPaths = 250'000;
    static constexpr std::uint32_t otherNames = UINT32_MAX;

    struct Node {
        std::uint32_t parent = 0;
        std::uint32_t name = 0;
        SliceKind kind = SliceKind::Other;
        std::uint8_t tint = 0;
        SliceSums sums;
    };

    bool isFull() const { return nodes.size() >= maxPaths; }

    /// Finds the node with this parent and name, or adds `node`.
    std::uint32_t nodeFor(Node node)
    {
        const auto key = [&] { return std::uint64_t{node.parent} << 32 | node.name; };
        if (isFull() && node.parent != 0 && !m_places.contains(key()))
            node.name = otherNames;

        const auto [place, isNew] = m_places.try_emplace(key(), static_cast<std::uint32_t>(nodes.size()));
        if (isNew)
            nodes.push_back(node);
        return place->second;
    }

    std::vector<Node> nodes{1};

private:
    std::unordered_map<std::uint64_t, std::uint32_t> m_places;
};

} // namespace faultline::inline cases
