#pragma once

#include "importers/profile/trace/trace_stretches.h"

#include <map>
#include <mutex>

namespace faultline::importers {

/// Makes a lane of each series. `shift` is added to their times.
void placeTraceCounters(RawTrace& trace, const TracePlan& plan, Nanos shift, CaptureBuilder& builder);

/// Kineto's `[memory]` events give the allocator's totals.
class KinetoMemory {
public:
    explicit KinetoMemory(CaptureBuilder& builder) : m_builder(builder) {}

    /// Thread-safe.
    void addStretch(const TraceStretch& stretch);
    void addCounters();

private:
    CaptureBuilder& m_builder;
    std::mutex m_mutex;
    std::map<std::pair<MaybeId, std::string_view>, std::shared_ptr<Series>> m_series; ///< By device and name.
};

} // namespace faultline::importers
