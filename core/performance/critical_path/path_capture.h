#pragma once

#include "core/performance/operators/host_operators.h"

#include <set>

namespace faultline::performance {

/// Answers what came before something, within one step's time on one capture. Pointers may be null.
class PathCapture {
public:
    PathCapture(const Case& source, const Capture& capture, TimeRange time, const Progress& progress);

    CaptureScan& scan() { return m_scan; }

    bool hasKernels() const { return m_hasKernels; }

    const DeviceTask* taskAt(SliceId slice) const;

    /// The kernel or collective that ends last, of those that start in the window.
    const DeviceTask* lastWorkOf(MaybeNumber device, TimeRange window) const;
    const DeviceTask* previousOnLane(const DeviceTask& task) const;

    /// The kernel or collective of another lane of its device that ended last within that time.
    const DeviceTask* lastEndedIn(const DeviceTask& task, TimeRange time) const;

    /// For a task that waits for an event: the one on another lane whose end ended the wait.
    const DeviceTask* awaitedBy(const DeviceTask& task);

    std::optional<Slice> enqueueOf(const Slice& dequeue);
    std::optional<Slice> dequeueBefore(const Slice& dequeue) const;

    /// The operators of a CANN call's thread, or else its own lane.
    TrackId threadOfCall(const Slice& call) const;

    /// The outermost call of the thread that is open at that time. Else the last one on any thread that launches.
    std::optional<Slice> callBefore(TrackId lane, Nanos time);

    /// The task for which a call last waited before that time, if it did.
    const DeviceTask* synchronizedOn(const Slice& call, Nanos time);

private:
    const std::vector<Slice>& outerCallsOf(TrackId lane);

    MaybeNumber deviceOf(const DeviceTask& task) const { return m_scan.capture().tracks[task.track].device; }

    CaptureScan m_scan;
    TimeRange m_time;
    DeviceTasks m_devices;
    bool m_hasKernels = false;
    std::unordered_map<std::uint32_t, const DeviceTask*> m_byIndex;
    std::unordered_map<std::uint32_t, const DeviceTask*> m_previous;
    std::vector<const DeviceTask*> m_byEnd;
    std::set<TrackId> m_launchingThreads;
    std::map<TrackId, std::vector<Slice>> m_outerCalls;
};

} // namespace faultline::performance
