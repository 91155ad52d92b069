#pragma once

#include "core/case/blocks/block_buffer.h"
#include "core/case/blocks/blocks.h"
#include "core/case/model/capture.h"
#include "core/case/model/track.h"

#include <memory>
#include <string>
#include <vector>

namespace faultline::inline cases {

/// A capture as a case stores it. Every id in it is local, so it can move between cases as it is.
struct EncodedCapture {
    CaptureInfo info;
    std::vector<Track> tracks; ///< In display order.
    std::string index;
    std::shared_ptr<const BlockBuffer> blocks;
};

} // namespace faultline::inline cases
