#pragma once

#include <cstddef>
#include <cstdint>

namespace faultline::importers {

/// Ids lie in a few dense clusters, which would collide if they were their own hashes.
struct IdHash {
    template<typename Id>
    std::size_t operator()(Id id) const
    {
        return static_cast<std::uint64_t>(id) * 0x9e3779b97f4a7c15 >> 32;
    }
};

} // namespace faultline::importers
