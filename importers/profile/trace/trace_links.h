#pragma once

#include "importers/profile/trace/trace_plan.h"

namespace faultline::importers {

/// A slice, by its thread's place in the plan.
struct RawRef {
    std::uint32_t thread = 0;
    std::uint32_t index = 0;

    auto operator<=>(const RawRef&) const = default;
};

struct RawLink {
    RawRef from;
    RawRef to;
    FlowKind kind = FlowKind::Other;
};

struct TraceLinks {
    std::deque<RawLink> links;
    std::int64_t dangling = 0; ///< Flows that lack an end, or a slice at one.
};

/// Binds flow events to their slices, and joins launches to their tasks by id. The flow points are spent afterwards.
TraceLinks linkTraceSlices(const TracePlan& plan, CaptureBuilder& builder);

} // namespace faultline::importers
