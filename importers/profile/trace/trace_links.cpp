#include "importers/profile/trace/trace_links.h"

#include "core/case/blocks/lane_layout.h"
#include "importers/lanes/id_index.h"
#include "importers/lanes/memo.h"

#include <utility>

namespace faultline::importers {

// A flow event names no slice, only a thread and a time:
//
//     {"ph": "s", "id": 7, "cat": "async_npu", "tid": 100, "ts": 15}   within aten::add, from 10 to 20
//     {"ph": "f", "id": 7, "cat": "async_npu", "tid": 2,   "ts": 40}   at the start of the kernel Add
//
// The points are sorted by id, so that each flow's lie together. Each point is then bound to the innermost slice at its
// time that can be that end of such a flow. A task that no flow leads to is linked to the call with its connection id.

namespace {

bool isDeviceWork(SliceKind kind)
{
    return kind == SliceKind::Kernel || kind == SliceKind::Collective || kind == SliceKind::Task;
}

/// Whether a slice of this kind can be that end of such a flow.
bool canBeEnd(FlowKind flow, bool isOrigin, SliceKind kind)
{
    switch (flow) {
    case FlowKind::AsyncNpu:
        return isOrigin ? kind == SliceKind::Op : isDeviceWork(kind);
    case FlowKind::HostToDevice:
        return isOrigin ? kind == SliceKind::Api : isDeviceWork(kind);
    case FlowKind::TaskQueue:
        return kind == SliceKind::Queue;
    case FlowKind::ForwardBackward:
        return kind == SliceKind::Op;
    case FlowKind::Mstx:
        return kind == (isOrigin ? SliceKind::Mstx : SliceKind::MstxDevice);
    default:
        return true;
    }
}

/// Nothing for Kineto's flows to the GPU, which say what its correlation ids do, and mostly lack their start.
std::optional<FlowKind> flowKindNamed(std::string_view category, bool isKineto)
{
    if (isKineto && (category == "ac2g" || category.starts_with("async")))
        return std::nullopt;
    if (category == "MsTx")
        return FlowKind::Mstx;

    for (const FlowKind kind :
         {FlowKind::AsyncNpu, FlowKind::HostToDevice, FlowKind::TaskQueue, FlowKind::ForwardBackward}) {
        if (category == kindName(kind))
            return kind;
    }
    return FlowKind::Other;
}

class TraceLinker {
public:
    TraceLinker(const TracePlan& plan, CaptureBuilder& builder)
        : m_plan(plan), m_strings(builder.strings()), m_keys{builder}
    {}

    TraceLinks link()
    {
        indexOrigins();
        linkFlows(takePoints());
        forEachRawSlice([this](RawRef target) { linkById(target); });
        return std::move(m_result);
    }

private:
    struct Point {
        std::uint64_t flow = 0;
        Nanos time = 0;
        std::uint32_t thread = 0;
        FlowKind kind = FlowKind::Other;
        FlowPoint::Phase phase = FlowPoint::Phase::Start;
    };

    RawThread& threadOf(RawRef slice) const { return *m_plan.threads[slice.thread].raw; }

    RawSlice& sliceAt(RawRef slice) const { return threadOf(slice).slices[slice.index]; }

    MaybeId idOf(RawRef slice, ArgKey key) const { return threadOf(slice).integerArg(sliceAt(slice), key); }

    template<typename Visit>
    void forEachRawSlice(const Visit& visit) const
    {
        for (std::uint32_t thread = 0; thread < m_plan.threads.size(); ++thread) {
            for (std::uint32_t index = 0; index < m_plan.threads[thread].raw->slices.size(); ++index)
                visit(RawRef{thread, index});
        }
    }

    void indexOrigins()
    {
        forEachRawSlice([this](RawRef slice) {
            if (sliceAt(slice).kind == SliceKind::Api)
                m_calls.add(idOf(slice, m_connectionKey), slice);
            else if (m_plan.isKineto && sliceAt(slice).kind == SliceKind::Mstx)
                m_annotations.add(idOf(slice, m_keys.externalId), slice);
        });
        m_calls.sort();
        m_annotations.sort();
    }

    std::vector<Point> takePoints()
    {
        std::size_t count = 0;
        for (const ThreadPlan& thread : m_plan.threads)
            count += thread.raw->flowPoints.size();

        std::vector<Point> points;
        points.reserve(count);
        for (std::uint32_t thread = 0; thread < m_plan.threads.size(); ++thread) {
            for (const FlowPoint& point : std::exchange(m_plan.threads[thread].raw->flowPoints, {})) {
                if (const std::optional<FlowKind> kind = m_flowKinds(point.category))
                    points.push_back({.flow = point.flow,
                                      .time = point.time,
                                      .thread = thread,
                                      .kind = *kind,
                                      .phase = point.phase});
            }
        }
        std::ranges::sort(points, [](const Point& a, const Point& b) {
            return a.flow != b.flow ? a.flow < b.flow
                                    : std::tie(a.time, a.phase, a.thread) < std::tie(b.time, b.phase, b.thread);
        });
        return points;
    }

    void linkFlows(std::vector<Point> points)
    {
        auto first = points.begin();
        while (first != points.end()) {
            const auto last =
                std::find_if(first, points.end(), [&](const Point& point) { return point.flow != first->flow; });

            // By the clocks of host and device, a task may start before its launch.
            const auto isStart = [](const Point& point) { return point.phase == FlowPoint::Phase::Start; };
            if (std::count_if(first, last, isStart) == 1) {
                const auto start = std::find_if(first, last, isStart);
                std::rotate(first, start, start + 1);
            }
            linkFlow({first, last});
            first = last;
        }
    }

    /// A start may have several finishes, a step passes the flow on, and an id may be used again.
    void linkFlow(std::span<const Point> points)
    {
        const Point* origin = nullptr;
        for (const Point& point : points) {
            if (point.phase != FlowPoint::Phase::Start) {
                const bool isLinked = origin && linkPoints(*origin, point);
                if (!isLinked)
                    ++m_result.dangling;
            }
            if (point.phase <= FlowPoint::Phase::Step)
                origin = &point;
        }

        // An MSTX event without a stream has a start too.
        if (points.back().phase == FlowPoint::Phase::Start && points.back().kind != FlowKind::Mstx)
            ++m_result.dangling;
    }

    bool linkPoints(const Point& start, const Point& finish)
    {
        const std::optional<RawRef> to = bind(finish, false);
        std::optional<RawRef> from = bind(start, true);
        if (!from || !to)
            return false;

        if (start.kind == FlowKind::HostToDevice) {
            // The start lies somewhere inside the launch, and so perhaps inside a call that the launch made.
            if (const auto call = callBehind(*to); call && sliceAt(*call).time.contains({start.time, start.time}))
                from = call;
            sliceAt(*to).hasLaunch = true;
        }
        add(start.kind, *from, *to);
        return true;
    }

    /// The innermost fitting slice that starts at the point, else the innermost around it.
    std::optional<RawRef> bind(const Point& point, bool isOrigin) const
    {
        const std::vector<RawSlice>& slices = m_plan.threads[point.thread].raw->slices;
        const auto fits = [&](std::uint32_t index) {
            return slices[index].time.end >= point.time && canBeEnd(point.kind, isOrigin, slices[index].kind);
        };
        const auto later = static_cast<std::uint32_t>(
            std::ranges::upper_bound(slices, point.time, {}, [](const RawSlice& slice) { return slice.time.begin; }) -
            slices.begin());

        for (std::uint32_t index = later;
             index > 0 && later - index < deepestLane && slices[index - 1].time.begin == point.time; --index) {
            if (fits(index - 1))
                return RawRef{point.thread, index - 1};
        }
        if (point.phase == FlowPoint::Phase::FinishAtNext && point.kind == FlowKind::Other)
            return later < slices.size() ? std::optional(RawRef{point.thread, later}) : std::nullopt;
        return later == 0 ? std::nullopt : innermostFrom({point.thread, later - 1}, fits);
    }

    template<typename Fits>
    std::optional<RawRef> innermostFrom(RawRef slice, const Fits& fits) const
    {
        for (std::size_t steps = 0; slice.index != RawSlice::none && steps < deepestLane; ++steps) {
            if (fits(slice.index))
                return slice;
            slice.index = sliceAt(slice).parent;
        }
        return std::nullopt;
    }

    /// Nothing if several calls have the task's id.
    std::optional<RawRef> callBehind(RawRef task) const
    {
        const auto calls = m_calls.all(idOf(task, m_connectionKey));
        return calls.size() == 1 ? std::optional(calls.front().value) : std::nullopt;
    }

    void linkById(RawRef target)
    {
        const RawSlice& slice = sliceAt(target);
        if (m_plan.isKineto && slice.kind == SliceKind::MstxDevice) {
            if (const RawRef* annotation = m_annotations.first(idOf(target, m_keys.externalId)))
                add(FlowKind::Mstx, *annotation, target);
        }

        if (!isDeviceWork(slice.kind) || slice.hasLaunch)
            return;
        const std::optional<RawRef> call = callBehind(target);
        if (!call)
            return;

        add(FlowKind::HostToDevice, *call, target);
        if (!m_plan.isKineto)
            return;
        const auto isOperator = [&](std::uint32_t index) {
            return threadOf(*call).slices[index].kind == SliceKind::Op ||
                   threadOf(*call).slices[index].category == m_oldOperator;
        };
        if (const auto op = innermostFrom(*call, isOperator))
            add(FlowKind::AsyncNpu, *op, target);
    }

    void add(FlowKind kind, RawRef from, RawRef to)
    {
        if (from != to && !sliceAt(from).isDropped && !sliceAt(to).isDropped)
            m_result.links.push_back({from, to, kind});
    }

    const TracePlan& m_plan;
    StringPool& m_strings;
    TraceKeys m_keys;
    ArgKey m_connectionKey = m_plan.isKineto ? m_keys.correlation : m_keys.connection;
    StringId m_oldOperator = m_strings.intern("Operator");
    Memo<StringId, std::optional<FlowKind>> m_flowKinds{
        [this](StringId id) { return flowKindNamed(m_strings.text(id), m_plan.isKineto); }};
    IdIndex<RawRef> m_calls;
    IdIndex<RawRef> m_annotations;
    TraceLinks m_result;
};

} // namespace

TraceLinks linkTraceSlices(const TracePlan& plan, CaptureBuilder& builder)
{
    return TraceLinker(plan, builder).link();
}

} // namespace faultline::importers
