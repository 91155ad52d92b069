#pragma once

#include "core/case/building/capture_builder.h"

#include <functional>
#include <vector>

namespace faultline::importers {

/// Calls `work` with each range and a writer of its own, side by side.
inline void forEachRange(CaptureBuilder& builder, const std::vector<KeyRange>& ranges, const Workers& workers,
                         const std::function<void(KeyRange range, SliceWriter& writer)>& work)
{
    const std::uint32_t firstPiece = builder.reservePieces(ranges.size());
    workers.forEach(ranges.size(), [&](std::size_t range) {
        SliceWriter writer(builder, firstPiece + static_cast<std::uint32_t>(range));
        work(ranges[range], writer);
        writer.flush();
    });
}

} // namespace faultline::importers
