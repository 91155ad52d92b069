#pragma once

#include "importers/profile/trace/trace_stretches.h"

#include <atomic>

namespace faultline::importers {

/// The domain of the host's MSTX event that leads to a range on a device.
struct RangeDomain {
    SliceRef range;
    StringId domain = StringId::Empty;

    std::int64_t key() const { return range.number(); }
};

/// Turns flow events and connection ids into links.
class TraceLinks {
public:
    TraceLinks(const TracePlan& plan, CaptureBuilder& builder) : m_plan(plan), m_builder(builder) {}

    /// Thread-safe.
    void addStretch(const TraceStretch& stretch);

    /// After the last stretch.
    void link(const Workers& workers);

    /// Flows that lack an end, or a slice at one.
    std::int64_t danglingCount() const { return m_dangling; }

    const SortedRuns<RangeDomain>& domains() const { return m_domains; }

private:
    /// What a point has found as one end of its flow.
    enum class End : std::uint8_t { Missing, Dropped, Found };

    struct BoundPoint {
        std::uint64_t flow = 0;
        Nanos time = 0;
        SliceRef origin;
        SliceRef target;
        std::int64_t connection = 0;       ///< Of the target of a launch.
        StringId domain = StringId::Empty; ///< Of the origin of an MSTX flow.
        std::uint32_t thread = 0;
        FlowKind kind = FlowKind::Other;
        FlowPoint::Phase phase = FlowPoint::Phase::Start;
        End asOrigin = End::Missing;
        End asTarget = End::Missing;
        bool hasConnection = false;

        std::int64_t key() const { return static_cast<std::int64_t>(flow); }

        bool comesBefore(const BoundPoint& other) const
        {
            return std::tie(time, phase, thread) < std::tie(other.time, other.phase, other.thread);
        }
    };

    /// A call that may have launched tasks.
    struct LaunchCall {
        std::int64_t connection = 0;
        SliceRef slice;
        TimeRange time;
        SliceRef caller; ///< In Kineto's traces, the operator around it. Otherwise, or without one, the call itself.

        std::int64_t key() const { return connection; }
    };

    /// A flow from a call to a task that has a connection id.
    struct LaunchFlow {
        std::int64_t connection = 0;
        SliceRef task;
        SliceRef origin;
        Nanos start = 0;

        std::int64_t key() const { return connection; }

        bool comesBefore(const LaunchFlow& other) const { return task < other.task; }
    };

    struct SliceWithId {
        std::int64_t id = 0;
        SliceRef slice;
        StringId domain = StringId::Empty; ///< Of an annotation.

        std::int64_t key() const { return id; }
    };

    /// What one range of flows gives beside links.
    struct FlowResults {
        Batch<LaunchFlow> launches;
        Batch<RangeDomain> domains;
        std::int64_t dangling = 0;
    };

    void bindPoints(const TraceStretch& stretch);
    BoundPoint bound(const KindedPoint& point, std::uint32_t thread, const std::vector<NestedSlice>& slices,
                     const TraceStretch& stretch) const;
    MaybeId idOf(const NestedSlice& slice, std::string_view args) const;
    void listSlicesWithIds(const TraceStretch& stretch);
    void linkFlows(KeyRange flows, SliceWriter& writer);
    static void linkFlow(std::span<const BoundPoint> points, SliceWriter& writer, FlowResults& results);
    static bool linkPoints(const BoundPoint& start, const BoundPoint& finish, SliceWriter& writer,
                           FlowResults& results);
    void linkLaunches(KeyRange connections, SliceWriter& writer) const;
    void linkAnnotations(KeyRange ids, SliceWriter& writer);

    const TracePlan& m_plan;
    CaptureBuilder& m_builder;
    TraceKeys m_keys{m_builder};
    ArgKey m_connectionKey = m_plan.isKineto ? m_keys.correlation : m_keys.connection;
    StringId m_oldOperator = m_builder.strings().intern("Operator");

    SortedRuns<BoundPoint> m_points;
    SortedRuns<LaunchCall> m_calls;
    SortedRuns<SliceWithId> m_tasks;
    SortedRuns<LaunchFlow> m_launches;
    SortedRuns<SliceWithId> m_annotations;
    SortedRuns<SliceWithId> m_deviceAnnotations;
    SortedRuns<RangeDomain> m_domains;
    std::atomic<std::int64_t> m_dangling = 0;
};

} // namespace faultline::importers
