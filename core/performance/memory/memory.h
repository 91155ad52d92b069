#pragma once

#include "core/case/query/capture_scan.h"
#include "core/case/query/job_rank.h"

namespace faultline::performance {

/// The highest value of each counter of memory that was ever above 0, largest first within a capture.
Table memoryPeakTable(const Case& source, const Scope& scope, Progress& progress);

/// What was allocated when the allocator's total was highest, by the operator that allocated it.
Table aliveAtPeakTable(const Case& source, const Scope& scope, Progress& progress);

/// The allocator's total at both ends of each step, and its peak between them.
Table memoryGrowthTable(const Case& source, const Scope& scope, Progress& progress);

/// The largest blocks of each capture, at most `limit`; all if it is 0.
Table allocationTable(const Case& source, const Scope& scope, std::size_t limit, Progress& progress);

struct MemoryCurve {
    std::string name;
    std::vector<Sample> samples; ///< Thinned out if there are many; peaks survive.
    double peak = 0;
};

/// The allocator's totals with the application's, or else the components that reserved most.
std::vector<MemoryCurve> memoryCurves(const Case& source, const Capture& capture, bool byComponent);

/// Calls `visit` with each reading of a counter.
void forEachReading(const Case& source, TrackId counter, const std::function<void(const Reading&)>& visit,
                    std::size_t level = 0);

void forEachAllocation(const CaptureScan& scan, const std::function<void(const Allocation&)>& visit);

/// Of each device: by the allocator's counter, or else by the totals that the blocks carry.
std::map<MaybeNumber, Sample> allocatorPeaks(const CaptureScan& scan, TimeRange range);

/// What was alive at the peak, by the module that allocated it.
Table memoryByModuleTable(const Case& source, const Scope& scope, Progress& progress);

/// The peak of each rank against the memory of its chip, the fullest first. `capacity` is in bytes.
Table memoryByRankTable(const Case& source, const Scope& scope, MaybeNumber capacity, Progress& progress);

} // namespace faultline::performance
