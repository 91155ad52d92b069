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
        Dataloader,
        Checkpoint,
        Collection,
        SyncBatchNorm,
        Launch,
        DirectLaunch,
        Ordinary
    };

    std::array<std::vector<HostCall>, Launch>
        byKind;                      ///< By start. One that lies inside another of its kind is left out.
    std::vector<Nanos> launchStarts; ///< Ascending.
    bool hasCannCalls = false;
    bool hasOperators = false;
    bool hasRanges = false;

    std::span<const HostCall> operator[](Kind kind) const { return byKind.at(kind); }
};

HostCalls readHostCalls(CaptureScan& scan);

Nanos totalTime(std::span<const HostCall> calls);

/// There must be one.
const HostCall& longestCall(std::span<const HostCall> calls);

} // namespace faultline::performance
