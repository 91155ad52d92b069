#pragma once

#include "core/base/ids.h"
#include "core/base/progress.h"
#include "core/case/file/case.h"
#include "core/case/query/open_case.h"

namespace faultline::performance {

/// What the lanes of one capture are for, where their contents or the job's metadata tell.
struct CaptureLaneTitles {
    std::map<std::int64_t, Message> threads;   ///< By thread id: main, autograd or task queue.
    std::map<std::string, std::string> groups; ///< By `Track::group`: "pp [0,2]".
    std::map<std::uint32_t, std::uint32_t>
        firstUserRows; ///< By the track of a Python stack: the row below its launcher.

    /// "main", or "main (Python stack)". The track's own name if no better one is known.
    Message titleOfLane(const Track& track) const;
    std::string titleOfGroup(const Track& track) const;
};

using LaneTitles = std::unordered_map<CaptureId, CaptureLaneTitles>;

/// Computed once, from the first few slices of each Python lane.
const LaneTitles& laneTitlesOf(const OpenCase& openCase, const Progress& progress);

} // namespace faultline::performance
