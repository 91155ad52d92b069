#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace faultline::inline base {

/// A length of time, or a moment counted from the Unix epoch. A double holds such a moment only to 256 ns.
using Nanos = std::int64_t;

constexpr Nanos oneSecond = 1'000'000'000;
constexpr Nanos oneMinute = 60 * oneSecond;
constexpr Nanos oneHour = 60 * oneMinute;
constexpr Nanos oneDay = 24 * oneHour;

/// Importers accept moments in [0, latestTime], so that sums and differences of two cannot overflow.
constexpr Nanos latestTime = 4'000'000'000'000'000'000;

/// Importers take a longer one for a broken timestamp.
constexpr Nanos longestSlice = oneHour * 24 * 365;

/// Both ends belong to the range, so that a mark of no length is one too.
struct TimeRange {
    Nanos begin = 0;
    Nanos end = 0;

    static constexpr TimeRange everything() { return {0, latestTime}; }

    Nanos length() const { return end - begin; }

    bool contains(TimeRange other) const { return begin <= other.begin && other.end <= end; }

    bool touches(TimeRange other) const { return begin <= other.end && other.begin <= end; }

    TimeRange united(TimeRange other) const { return {std::min(begin, other.begin), std::max(end, other.end)}; }

    bool operator==(const TimeRange&) const = default;
};

/// From a start and a length as a file gives them; none if either is missing or cannot be true.
constexpr std::optional<TimeRange> plausibleSpan(std::optional<Nanos> begin, std::optional<Nanos> length)
{
    if (!begin || !length || *begin < 0 || *length < 0 || *length > std::min(longestSlice, latestTime - *begin))
        return std::nullopt;
    return TimeRange{*begin, *begin + *length};
}

/// Orders by start, and outer ranges first.
inline constexpr auto opensBefore = [](TimeRange a, TimeRange b) {
    return a.begin != b.begin ? a.begin < b.begin : a.end > b.end;
};

} // namespace faultline::inline base
