#pragma once

#include "core/case/blocks/blocks.h"
#include "core/case/model/capture.h"
#include "core/case/model/track.h"

#include <string>
#include <vector>

namespace faultline::inline cases {

struct EncodedBlock {
    Part part = Part::Slices;
    std::uint32_t number = 0;
    std::string frame;
};

/// A capture as a case stores it. Every id in it is local, so it can move between cases as it is.
struct EncodedCapture {
    CaptureInfo info;
    std::vector<Track> tracks; ///< In display order.
    std::string index;
    std::vector<EncodedBlock> blocks;
};

} // namespace faultline::inline cases
