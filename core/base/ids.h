#pragma once

#include <compare>
#include <cstdint>

namespace faultline::inline base {

using CaptureId = std::uint32_t;

/// A text of one capture. Equal texts have equal ids.
enum class StringId : std::uint32_t { Empty = 0 };

/// Names something of one capture. SQL and JSON show it as one number.
template<typename Tag>
struct LocalId {
    CaptureId capture = 0;
    std::uint32_t index = 0;

    static LocalId fromNumber(std::int64_t number)
    {
        return {static_cast<CaptureId>(number >> 32), static_cast<std::uint32_t>(number)};
    }

    std::int64_t number() const { return (std::int64_t{capture} << 32) | index; }

    auto operator<=>(const LocalId&) const = default;
};

using SliceId = LocalId<struct SliceTag>;
using TrackId = LocalId<struct TrackTag>;

} // namespace faultline::inline base
