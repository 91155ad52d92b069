#include "core/performance/device/device_tasks.h"

#include "core/performance/device/kernel_roles.h"

namespace faultline::performance {

namespace {

Nanos startOfTask(const DeviceTask& task)
{
    return task.time.begin;
}

DeviceTask taskOf(ScannedBlock& block, const Bar& bar)
{
    DeviceTask task{.time = {bar.start, bar.end},
                    .index = block.indexOf(bar),
                    .track = block.place().track,
                    .name = bar.name,
                    .kind = bar.kind};
    for (const StoredLink& link : block.linksOf(bar)) {
        if (!link.isOutgoing && link.kind == FlowKind::HostToDevice)
            task.launch = link.other;
        else if (!link.isOutgoing && link.kind == FlowKind::AsyncNpu)
            task.op = link.other;
    }
    return task;
}

/// The tasks come as a few sorted runs, one for each row, so merging those beats any general sort.
void mergeSortedRuns(std::vector<DeviceTask>& tasks)
{
    const auto endOfRun = [&](auto from) { return std::ranges::is_sorted_until(from, tasks.end(), {}, startOfTask); };
    while (endOfRun(tasks.begin()) != tasks.end()) {
        for (auto first = tasks.begin(); first != tasks.end();) {
            const auto middle = endOfRun(first);
            const auto last = endOfRun(middle);
            std::ranges::inplace_merge(first, middle, last, {}, startOfTask);
            first = last;
        }
    }
}

/// HCCL's own kernel is communication, unless the collective that it runs is recorded too.
void markCommKernels(std::vector<DeviceTask>& tasks, KernelRoles& roles)
{
    const std::vector<TimeRange> collectives =
        busyTime(tasks, [](const DeviceTask& task) { return task.kind == SliceKind::Collective; });
    for (DeviceTask& task : tasks) {
        if (task.kind != SliceKind::Kernel)
            continue;
        const KernelRole role = roles.of(task.name, task.index);
        if (role == KernelRole::Computing)
            continue;

        const bool isRecorded = role != KernelRole::Exchange && overlapOf(collectives, task.time) > 0;
        task.kind = isRecorded ? SliceKind::Task : SliceKind::Collective;
        task.isCommKernel = true;
    }
}

} // namespace

DeviceTasks readDeviceTasks(const CaptureScan& scan, TimeRange range)
{
    const auto isWanted = [](const Track& track) { return isStreamLane(track) || isCollectiveLane(track); };
    const std::vector<BlockPlace> places = scan.blocksOf(isWanted, range);
    const auto deviceOf = [&](const BlockPlace& place) { return scan.capture().tracks[place.track].device; };

    // Each block fills a stretch of its own. What is no task leaves a hole.
    std::map<MaybeNumber, std::size_t> counts;
    std::vector<std::size_t> offsets;
    for (const BlockPlace& place : places) {
        std::size_t& count = counts[deviceOf(place)];
        offsets.push_back(count);
        count += place.count;
    }

    DeviceTasks devices;
    for (const auto& [device, count] : counts)
        devices[device].resize(count);
    forEachInParallel(places.size(), scan.threads(), [&](std::size_t number) {
        DeviceTask* next = devices.at(deviceOf(places[number])).data() + offsets[number];
        ScannedBlock block = scan.open(places[number]);
        for (const Bar& bar : block.bars()) {
            const bool isTask =
                bar.kind == SliceKind::Kernel || bar.kind == SliceKind::Collective || bar.kind == SliceKind::Task;
            if (isTask && range.touches({bar.start, bar.end})) {
                *next = taskOf(block, bar);
                ++next;
            }
        }
    });

    KernelRoles roles(scan);
    for (auto& [device, tasks] : devices) {
        std::erase_if(tasks, [](const DeviceTask& task) { return task.index == noSlice; });
        mergeSortedRuns(tasks);
        markCommKernels(tasks, roles);
    }
    std::erase_if(devices, [](const auto& device) { return device.second.empty(); });
    return devices;
}

std::span<const DeviceTask> tasksStartingIn(std::span<const DeviceTask> tasks, TimeRange range)
{
    const auto first = std::ranges::lower_bound(tasks, range.begin, {}, startOfTask);
    return {first, std::ranges::lower_bound(first, tasks.end(), range.end, {}, startOfTask)};
}

std::vector<TimeRange> busyTime(std::span<const DeviceTask> tasks, const std::function<bool(const DeviceTask&)>& counts)
{
    std::vector<TimeRange> busy;
    for (const DeviceTask& task : tasks) {
        if (!counts(task))
            continue;
        if (!busy.empty() && task.time.begin <= busy.back().end)
            busy.back().end = std::max(busy.back().end, task.time.end);
        else
            busy.push_back(task.time);
    }
    return busy;
}

Nanos totalLength(std::span<const TimeRange> ranges)
{
    Nanos total = 0;
    for (const TimeRange range : ranges)
        total += range.length();
    return total;
}

Nanos overlapOf(std::span<const TimeRange> ranges, TimeRange range)
{
    Nanos covered = 0;
    for (auto next = std::ranges::upper_bound(ranges, range.begin, {}, &TimeRange::end);
         next != ranges.end() && next->begin < range.end; ++next)
        covered += std::min(next->end, range.end) - std::max(next->begin, range.begin);
    return covered;
}

bool isStreamLane(const Track& track)
{
    return track.layer == Layer::Hardware && !track.domain;
}

bool isCollectiveLane(const Track& track)
{
    return track.layer == Layer::Communication && !track.name.starts_with("Plane ");
}

bool isOperatorLane(const Track& track)
{
    return track.layer == Layer::Python && !track.name.ends_with("(Python stack)");
}

} // namespace faultline::performance
