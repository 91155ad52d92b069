#pragma once

#include "core/performance/device/device_tasks.h"

#include <array>

namespace faultline::performance {

struct HostCall {
    TimeRange time;
    std::uint32_t index = noSlice;
};

/// The calls of the host that some check asks about.
struct HostCalls {
    enum Kind : std::uint8_t {
        StreamSync,
        OtherSync,
        Compile,
        Allocate,
        FreePhysical,
        Release,
        Copy,
        Dataloader,
        Checkpoint,
        Collection,
        SyncBatchNorm,
        Launch,
        DirectLaunch,
        Step,
        Ordinary
    };

    std::array<std::vector<HostCall>, Launch>
        byKind;                          ///< By start. One that lies inside another of its kind is left out.
    std::vector<Nanos> launchStarts;     ///< Ascending.
    std::vector<TimeRange> operatorTime; ///< When any thread was inside an operator. Sorted and disjoint.
    bool hasCannCalls = false;
    bool hasOperators = false;
    bool hasRanges = false;

    std::span<const HostCall> operator[](Kind kind) const { return byKind.at(kind); }
};

HostCalls readHostCalls(CaptureScan& scan);

Nanos totalTime(std::span<const HostCall> calls);

/// There must be one.
const HostCall& longestCall(std::span<const HostCall> calls);

std::vector<HostCall> callsLasting(std::span<const HostCall> calls, Nanos least);

/// Sorted and disjoint.
std::vector<TimeRange> timesOf(std::span<const HostCall> calls);

} // namespace faultline::performance
