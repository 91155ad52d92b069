#pragma once

#include "core/case/query/capture_scan.h"

#include <map>
#include <vector>

namespace faultline::performance {

/// The highest first; of equals, the longer name, so that `PTA+GE` comes before `PTA`.
std::vector<TrackId> memoryCounters(const Capture& capture, const LaneTest& isWanted);

/// Each device's counter of all that its allocators have handed out.
std::map<MaybeNumber, TrackId> allocatedCounters(const Capture& capture);

} // namespace faultline::performance
