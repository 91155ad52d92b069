#pragma once

#include "core/case/query/open_case.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// When a device ran neither a kernel nor a collective, within the time of its steps.
std::vector<TimeRange> idleTime(std::span<const DeviceTask> tasks, std::span<const StepRow> steps, MaybeNumber device);

/// The longest first, at most `count`.
std::vector<TimeRange> longestOf(std::span<const TimeRange> ranges, std::size_t count);

struct GapCause {
    enum Kind : std::uint8_t { Unknown, DeviceTasks, Framework, LongLaunch, PauseInCann };

    Kind kind = Unknown;
    Message text;
    std::optional<Slice> activity; ///< The shortest call or range of the host that covers half of the gap.
};

/// `tasks` are those of the gap's device.
GapCause explainGap(CaptureScan& scan, std::span<const DeviceTask> tasks, TimeRange gap);

/// The longest gaps of each device, and what caused them.
Table idleGapTable(const OpenCase& openCase, const Scope& scope, std::size_t countEach, Progress& progress);

} // namespace faultline::performance
