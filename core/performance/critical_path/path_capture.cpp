#include "core/performance/critical_path/path_capture.h"

#include "core/base/text.h"
#include "core/case/query/lane_walk.h"

#include <ranges>
#include <utility>

namespace faultline::performance {

namespace {

/// A wait ends this long after the task that it waits for at the latest.
constexpr Nanos longestWakeUp = 1'000'000;

/// Tasks of different streams are stamped a little apart.
constexpr Nanos stampTolerance = 2000;

Nanos endOfTask(const DeviceTask* task)
{
    return task->time.end;
}

} // namespace

PathCapture::PathCapture(const Case& source, const Capture& capture, TimeRange time, const Progress& progress)
    : m_scan(source, capture, progress), m_time(time), m_devices(readDeviceTasks(m_scan, time))
{
    std::map<std::uint32_t, const DeviceTask*> lastOnLanes;
    for (const auto& [device, tasks] : m_devices) {
        for (const DeviceTask& task : tasks) {
            m_byIndex[task.index] = &task;
            m_byEnd.push_back(&task);
            m_previous[task.index] = std::exchange(lastOnLanes[task.track], &task);
            m_hasKernels |= task.kind == SliceKind::Kernel;
            if (task.op != noSlice)
                m_launchingThreads.insert({capture.id, capture.index.slicePlaces.at(task.op / blockCapacity).track});
        }
    }
    std::ranges::stable_sort(m_byEnd, {}, endOfTask);
}

const DeviceTask* PathCapture::taskAt(SliceId slice) const
{
    const auto found = m_byIndex.find(slice.index);
    return found == m_byIndex.end() ? nullptr : found->second;
}

const DeviceTask* PathCapture::lastWorkOf(MaybeNumber device, TimeRange window) const
{
    for (const DeviceTask* task : std::views::reverse(m_byEnd)) {
        if (task->isWork() && deviceOf(*task) == device && task->time.begin >= window.begin &&
            task->time.begin < window.end)
            return task;
    }
    return nullptr;
}

const DeviceTask* PathCapture::previousOnLane(const DeviceTask& task) const
{
    return m_previous.at(task.index);
}

const DeviceTask* PathCapture::lastEndedIn(const DeviceTask& task, TimeRange time) const
{
    const auto first = std::ranges::lower_bound(m_byEnd, time.begin, {}, endOfTask);
    const auto last = std::ranges::upper_bound(first, m_byEnd.end(), time.end, {}, endOfTask);
    for (const DeviceTask* other : std::views::reverse(std::span(first, last))) {
        if (other->track != task.track && deviceOf(*other) == deviceOf(task) && other->isWork())
            return other;
    }
    return nullptr;
}

const DeviceTask* PathCapture::awaitedBy(const DeviceTask& task)
{
    if (task.isWork() || !contains(upperCase(m_scan.text(task.name)), "WAIT"))
        return nullptr;

    const DeviceTask* awaited = lastEndedIn(task, {task.time.end - longestWakeUp, task.time.end + stampTolerance});
    const bool endsDuringWait = awaited && awaited->time.end > task.time.begin && awaited->time.begin < task.time.end;
    return endsDuringWait ? awaited : nullptr;
}

std::optional<Slice> PathCapture::enqueueOf(const Slice& dequeue)
{
    const std::vector<SliceId> origins = m_scan.reader().origins(dequeue.id, FlowKind::TaskQueue);
    return origins.empty() ? std::nullopt : std::optional(m_scan.reader().slice(origins.front()));
}

std::optional<Slice> PathCapture::dequeueBefore(const Slice& dequeue) const
{
    std::uint32_t index = dequeue.id.index - 1;
    if (dequeue.id.index % blockCapacity == 0) { // The block before it in its row may have any number.
        const std::vector<BlockSpan>& blocks =
            m_scan.capture().index.tracks.at(dequeue.track.index).rows.at(dequeue.depth).exact().blocks;
        const auto own = std::ranges::find(blocks, dequeue.id.index / blockCapacity, &BlockSpan::number);
        if (own == blocks.begin())
            return std::nullopt;
        index = std::prev(own)->number * blockCapacity + std::prev(own)->count - 1;
    }

    const Slice slice = SliceReader(m_scan.source()).slice({dequeue.id.capture, index});
    if (slice.kind != SliceKind::Queue)
        return std::nullopt;
    return slice;
}

TrackId PathCapture::threadOfCall(const Slice& call) const
{
    return laneOfSameThread(m_scan.capture(), call.track, Layer::Python).value_or(call.track);
}

const std::vector<Slice>& PathCapture::outerCallsOf(TrackId lane)
{
    const auto [entry, isNew] = m_outerCalls.try_emplace(lane);
    if (!isNew)
        return entry->second;
    LaneWalk walk(m_scan.source(), lane, m_time);
    while (walk.next()) {
        const Bar& bar = walk.bar();
        const bool isInside = !entry->second.empty() && bar.start < entry->second.back().time.end;
        if (!isInside && bar.end > bar.start && !profilerStepNumber(m_scan.text(bar.name)))
            entry->second.push_back(walk.slice());
    }
    return entry->second;
}

std::optional<Slice> PathCapture::callBefore(TrackId lane, Nanos time)
{
    const auto lastOn = [&](TrackId thread) {
        const std::vector<Slice>& calls = outerCallsOf(thread);
        const auto next = std::ranges::lower_bound(calls, time, {}, [](const Slice& call) { return call.time.begin; });
        return next == calls.begin() ? std::nullopt : std::optional(*std::prev(next));
    };

    std::optional<Slice> best = lastOn(lane);
    for (const TrackId thread : m_launchingThreads) {
        const std::optional<Slice> other = lastOn(thread);
        if (other && (!best || (other->time.end <= time && other->time.end > best->time.end)))
            best = other;
    }
    return best;
}

const DeviceTask* PathCapture::synchronizedOn(const Slice& call, Nanos time)
{
    const std::optional<TrackId> lane = laneOfSameThread(m_scan.capture(), call.track, Layer::Cann);
    const DeviceTask* awaited = nullptr;
    const auto look = [&](const Slice& inner) {
        const std::string& name = m_scan.text(inner.name);
        const bool waits =
            contains(name, "Synchronize") || name.ends_with("aclrtMemcpy") || name == "aten::_local_scalar_dense";
        if (!waits || inner.time.end > time)
            return;
        const auto next = std::ranges::lower_bound(m_byEnd, inner.time.end, {}, endOfTask);
        if (next == m_byEnd.begin())
            return;
        const DeviceTask* lastEnded = *std::prev(next);
        if (lastEnded->time.end > inner.time.begin && (!awaited || lastEnded->time.end > awaited->time.end))
            awaited = lastEnded;
    };

    // Without the CANN layer, only reading a tensor's value is known to wait.
    forEachSlice(m_scan.source(), lane.value_or(call.track), {call.time.begin, std::min(call.time.end, time)}, look);
    return awaited;
}

} // namespace faultline::performance
