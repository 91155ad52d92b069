#pragma once

#include "core/document/analysis.h"
#include "core/performance/snapshots/memory_holders.h"

namespace faultline::performance {

// The views of `snapshot`.

Table allocatorTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table memoryStackTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table memoryModuleTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table memoryGrowthTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table unfreedMemoryTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table memorySegmentTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table memoryBlockTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);
Table memoryEventTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress);

/// The events that a request names, within the history.
struct ChosenEvents {
    EventIndex event = 0; ///< Unless one is named, the last failed request, or else the peak.
    EventIndex first = 0;
    EventIndex last = 0;

    /// Throws if one is no whole number.
    static ChosenEvents of(const AllocatorHistory& history, const document::ViewRequest& request);
};

/// Those that are active at some time from the first event to the last, the largest first.
std::vector<const MemoryBlock*> blocksDuring(const AllocatorHistory& history, const ChosenEvents& chosen);

} // namespace faultline::performance
