#pragma once

#include "core/performance/serving/serving_trace.h"
#include "importers/serving/serving_events.h"

namespace faultline::importers {

/// The readings of one gauge of one process, by time.
using GaugeSeries = std::map<std::pair<std::size_t, Gauge>, std::vector<Sample>>;

/// The parts of one process have its place as their number.
struct ServingProcesses {
    std::vector<std::size_t> ofPart;
    std::vector<const ServingEvents*> firstParts;

    static ServingProcesses of(const std::vector<ServingEvents>& parts);
};

/// Where only the free blocks of the KV cache are recorded, the most that were ever free are taken for all there are.
GaugeSeries gaugesOfParts(const std::vector<ServingEvents>& parts);

/// Follows each request through the events of all processes. It resolves the ids in `parts`.
performance::ServingTrace assembleRequests(std::vector<ServingEvents>& parts, const GaugeSeries& gauges,
                                           const Progress& progress);

} // namespace faultline::importers
