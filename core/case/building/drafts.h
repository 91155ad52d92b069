#pragma once

#include "core/base/spill/sorted_runs.h"
#include "core/base/time.h"
#include "core/case/model/slice.h"
#include "core/case/model/track.h"

#include <cstdint>

namespace faultline::inline cases {

// What a capture consists of while it is built. All of it lies in sorted runs, so it may be larger than the memory.

/// A slice of a capture that is still being built: the piece of work that made it, and its place in that piece.
struct SliceRef {
    std::uint32_t piece = 0;
    std::uint32_t index = 0;

    std::int64_t number() const { return std::int64_t{piece} << 32 | index; }

    auto operator<=>(const SliceRef&) const = default;
};

struct DraftSlice {
    TimeRange time;
    SliceRef ref;
    StringId name = StringId::Empty;
    SliceKind kind = SliceKind::Other;
    ByteSpan args;

    std::int64_t key() const { return time.begin; }

    /// Outer slices come first.
    bool comesBefore(const DraftSlice& other) const
    {
        return time.end != other.time.end ? time.end > other.time.end : ref < other.ref;
    }
};

struct DraftLink {
    SliceRef from;
    SliceRef to;
    FlowKind kind = FlowKind::Other;

    std::int64_t key() const { return from.piece; }
};

struct DraftSample {
    Nanos time = 0;
    double value = 0;

    std::int64_t key() const { return time; }
};

using LaneSlices = SortedRuns<DraftSlice>;
using Series = SortedRuns<DraftSample>;

struct DraftCounter {
    Track track;
    std::shared_ptr<Series> series;
    Nanos shift = 0;   ///< Is added to each time.
    double factor = 1; ///< Multiplies each value.
};

} // namespace faultline::inline cases
