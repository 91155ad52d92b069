#pragma once

#include "core/performance/operators/kernel_tables.h"

namespace faultline::performance {

/// One call of a framework operator. Device time is that of its kernels and collectives.
struct OperatorCall {
    TimeRange time;
    std::uint32_t index = noSlice;
    std::uint32_t parent = noSlice;
    StringId name = StringId::Empty;
    Nanos hostSelf = 0;
    Nanos deviceSelf = 0;
    Nanos deviceTotal = 0; ///< With the operators inside it.
};

/// Visits the operators that start in the range, inner ones first. `ProfilerStep#N` is none.
void forEachOperatorCall(CaptureScan& scan, TimeRange range, const std::function<void(const OperatorCall&)>& visit);

/// By name, with the largest self time on the host first.
GroupedTable hostOperatorTable(const OpenCase& openCase, const Scope& scope, Progress& progress);

/// The way of a task from its operator to the device. Any part may be unrecorded.
struct DispatchChain {
    std::optional<Slice> op;
    std::optional<Slice> enqueue;
    std::optional<Slice> dequeue;
    std::optional<Slice> launch;

    /// The last part of the way that is recorded.
    const std::optional<Slice>& lastHostCall() const
    {
        if (launch)
            return launch;
        return dequeue ? dequeue : op;
    }
};

DispatchChain dispatchChainOf(CaptureScan& scan, const DeviceTask& task);

/// The lane of a layer for the thread of another lane, such as the operators beside some CANN calls.
std::optional<TrackId> laneOfSameThread(const Capture& capture, TrackId other, Layer layer);

/// By operator: the median time of each part of the way. Its durations are those from the operator to the launch's end.
GroupedTable dispatchTable(const OpenCase& openCase, const Scope& scope, Progress& progress);

} // namespace faultline::performance
