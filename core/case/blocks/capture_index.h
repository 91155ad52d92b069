#pragma once

#include "core/case/blocks/blocks.h"
#include "core/case/model/track.h"

#include <span>
#include <string>
#include <vector>

namespace faultline::inline cases {

/// Where a block lies in time. A block of counter readings lasts until the next one starts.
struct BlockSpan {
    std::uint32_t number = 0;
    std::uint32_t count = 0;
    TimeRange time;
};

/// A row at one level of detail.
struct Level {
    Part part = Part::Slices;
    Nanos resolution = 0; ///< What is shorter than this may have been merged; 0 for the exact level.
    std::vector<BlockSpan> blocks;

    std::span<const BlockSpan> blocksIn(TimeRange range) const;
};

/// One depth of a lane, or one counter. The exact level comes first; each further one has at most
/// a quarter of the entries of the one before.
struct Row {
    std::vector<Level> levels;

    const Level& exact() const { return levels.front(); }

    /// The coarsest level that loses nothing visible at this scale.
    std::size_t levelFor(double nanosPerPixel) const;
};

struct TrackIndex {
    std::vector<Row> rows;
    double lowest = 0; ///< Of a counter.
    double highest = 0;
};

/// When a layer was busy, on any of its lanes. Collapsed groups show this.
struct Activity {
    Layer layer = Layer::Python;
    std::optional<std::int64_t> device;
    int layerOrder = 0;
    Row row;

    auto layerKey() const { return std::tuple(layer, device, layerOrder); }
};

/// The row that a block of slices belongs to.
struct SlicePlace {
    std::uint32_t track = 0;
    std::uint32_t depth = 0;
    std::uint32_t count = 0;
};

/// The table of contents of a capture's blocks.
struct CaptureIndex {
    std::vector<TrackIndex> tracks;
    std::vector<Activity> activities;
    std::vector<std::string> argKeys;
    std::vector<std::uint32_t> firstStrings; ///< The id with which each block of strings starts.
    std::uint32_t allocationBlocks = 0;
    std::vector<SlicePlace> slicePlaces; ///< By block number. Derived by `decode`.

    std::string encode() const;
    static CaptureIndex decode(std::string_view frame);

    /// The block that holds a string, and the string's place in it.
    std::pair<std::uint32_t, std::uint32_t> locate(StringId id) const;
};

} // namespace faultline::inline cases
