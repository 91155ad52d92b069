#pragma once

#include "core/base/time.h"
#include "tests/support/rooms.h"

#include <random>
#include <vector>

namespace faultline {

constexpr Nanos someEpochTime = 1'700'000'000'000'000'001;

/// Bursts and gaps of all sizes, in random order. If `mayOverlap`, slices nest, overlap and coincide.
inline std::vector<TimeRange> randomSlices(std::uint32_t seed, std::size_t count, bool mayOverlap)
{
    std::mt19937 random(seed);
    const auto anyScale = [&] {
        return static_cast<Nanos>(random() % (1U << (random() % 50 == 0 ? 22 : random() % 11)));
    };

    std::vector<TimeRange> slices;
    for (Nanos time = someEpochTime; slices.size() < count;) {
        time += anyScale();
        slices.push_back({time, time + anyScale()});
        if (!mayOverlap || random() % 2 == 0)
            time = slices.back().end;
    }
    std::ranges::shuffle(slices, random);
    return slices;
}

} // namespace faultline
