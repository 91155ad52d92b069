#pragma once

#include "importers/lanes/step_ranges.h"
#include "importers/profile/trace/trace_links.h"

#include <mutex>

namespace faultline::importers {

/// Moves the slices of a trace onto their lanes, with what other events and files say about them.
class TraceSlices {
public:
    TraceSlices(const TracePlan& plan, const KernelTable& kernels, CaptureBuilder& builder);

    /// Thread-safe.
    void addStretch(const TraceStretch& stretch);

    /// After the last stretch: places the slices whose lane depends on other events. The steps go into `info`.
    void finish(const SortedRuns<RangeDomain>& domains, CaptureInfo& info, const Workers& workers);

private:
    class Placer;

    struct WaitingSlice {
        std::int64_t id = 0; ///< What it waits for: a connection, or its own number.
        TimeRange time;
        SliceRef ref;
        StringId name = StringId::Empty;
        std::uint32_t thread = 0;
        ByteSpan args;

        std::int64_t key() const { return id; }
    };

    struct LaunchedCollective {
        std::int64_t connection = 0;
        StringId name = StringId::Empty;
        StringId group = StringId::Empty;

        std::int64_t key() const { return connection; }
    };

    /// The ways in which a trace may mark its steps, the best first.
    struct FoundSteps {
        std::vector<Step> operators;
        StepRanges ranges;
        std::vector<Step> iterations;
    };

    const TracePlan& m_plan;
    CaptureBuilder& m_builder;
    bool m_hasKernelList;
    bool m_hasStepLanes = false;
    SortedRuns<WaitingSlice> m_tasks;
    SortedRuns<LaunchedCollective> m_collectives;
    SortedRuns<WaitingSlice> m_deviceRanges;
    std::mutex m_mutex;
    FoundSteps m_steps;
};

} // namespace faultline::importers
