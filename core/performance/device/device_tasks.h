#pragma once

#include "core/case/query/capture_scan.h"

namespace faultline::performance {

/// A kernel, a collective or another task of a stream, with the host calls behind it.
struct DeviceTask {
    TimeRange time;
    std::uint32_t index = noSlice;
    std::uint32_t track = 0;
    std::uint32_t launch = noSlice;
    std::uint32_t op = noSlice;
    StringId name = StringId::Empty;
    SliceKind kind = SliceKind::Task;
    bool isCommKernel = false; ///< It is recorded as a kernel, but communicates. Its kind is that which it counts as.

    /// Copies and events count as free time.
    bool isWork() const { return kind != SliceKind::Task; }
};

/// Each device's tasks, by start.
using DeviceTasks = std::map<MaybeNumber, std::vector<DeviceTask>>;

DeviceTasks readDeviceTasks(const CaptureScan& scan, TimeRange range = TimeRange::everything());

/// Those that start in the range, less its end.
std::span<const DeviceTask> tasksStartingIn(std::span<const DeviceTask> tasks, TimeRange range);

/// The union of the tasks that pass the test.
std::vector<TimeRange> busyTime(std::span<const DeviceTask> tasks,
                                const std::function<bool(const DeviceTask&)>& counts);

Nanos totalLength(std::span<const TimeRange> ranges);

/// How much of `range` is covered by ranges that are sorted and disjoint.
Nanos overlapOf(std::span<const TimeRange> ranges, TimeRange range);

bool isStreamLane(const Track& track);

/// A lane of a group's collectives, not of their steps.
bool isCollectiveLane(const Track& track);

/// A thread's framework operators and task queue.
bool isOperatorLane(const Track& track);

} // namespace faultline::performance
