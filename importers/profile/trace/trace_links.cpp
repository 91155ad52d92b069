// A flow event names no slice, only a thread and a time:
//
//     {"ph": "s", "id": 7, "cat": "async_npu", "tid": 100, "ts": 15}   within aten::add, from 10 to 20
//     {"ph": "f", "id": 7, "cat": "async_npu", "tid": 2,   "ts": 40}   at the start of the kernel Add
//
// Each point is bound to the innermost slice at its time that can be that end of such a flow. The points are then
// sorted by id, so that each flow's lie together. A task that no flow leads to is linked to the call with its
// connection id.

#include "importers/profile/trace/trace_links.h"

#include "importers/lanes/range_pieces.h"
#include "importers/profile/trace/flow_binding.h"

#include <algorithm>

namespace faultline::importers {

void TraceLinks::addStretch(const TraceStretch& stretch)
{
    bindPoints(stretch);
    listSlicesWithIds(stretch);
}

void TraceLinks::bindPoints(const TraceStretch& stretch)
{
    std::map<FlowKind, Batch<BoundPoint>> batches; // The ids of each kind lie close together.
    for (const auto& [place, thread] : stretch.threads) {
        for (const KindedPoint& point : thread.points)
            batches[point.kind].add(bound(point, place, thread.slices, stretch));
    }
    for (auto& [kind, batch] : batches)
        m_points.add(stretch.piece, batch);
}

TraceLinks::BoundPoint TraceLinks::bound(const KindedPoint& point, std::uint32_t thread,
                                         const std::vector<NestedSlice>& slices, const TraceStretch& stretch) const
{
    const bool isOrigin = point.phase <= FlowPoint::Phase::Step;
    const bool isTarget = point.phase != FlowPoint::Phase::Start;
    BoundPoint result{
        .flow = point.flow, .time = point.time, .thread = thread, .kind = point.kind, .phase = point.phase};

    if (const auto found = isOrigin ? bindPoint(slices, point, true) : std::nullopt) {
        const NestedSlice& slice = slices[*found];
        result.origin = slice.ref;
        result.asOrigin = slice.isDropped ? End::Dropped : End::Found;
        if (point.kind == FlowKind::Mstx)
            result.domain = m_keys.domainIn(stretch.argsOf(slice));
    }
    if (const auto found = isTarget ? bindPoint(slices, point, false) : std::nullopt) {
        const NestedSlice& slice = slices[*found];
        const MaybeId connection = point.kind == FlowKind::HostToDevice
                                       ? ArgList::integerIn(stretch.argsOf(slice), m_connectionKey)
                                       : std::nullopt;
        result.target = slice.ref;
        result.asTarget = slice.isDropped ? End::Dropped : End::Found;
        result.hasConnection = connection.has_value();
        result.connection = connection.value_or(0);
    }
    return result;
}

/// Nothing unless the slice can be joined by an id, and this stretch is its last.
MaybeId TraceLinks::idOf(const NestedSlice& slice, std::string_view args) const
{
    if (slice.goesOn || slice.isDropped)
        return std::nullopt;
    if (slice.kind == SliceKind::Api || slice.isDeviceWork())
        return ArgList::integerIn(args, m_connectionKey);

    const bool isAnnotation = slice.kind == SliceKind::Mstx || slice.kind == SliceKind::MstxDevice;
    return m_plan.isKineto && isAnnotation ? ArgList::integerIn(args, m_keys.externalId) : std::nullopt;
}

void TraceLinks::listSlicesWithIds(const TraceStretch& stretch)
{
    const auto isOperator = [this](const NestedSlice& slice) {
        return slice.kind == SliceKind::Op || slice.category == m_oldOperator;
    };
    Batch<LaunchCall> calls;
    Batch<SliceWithId> tasks;
    Batch<SliceWithId> annotations;
    Batch<SliceWithId> deviceAnnotations;

    for (const auto& [place, thread] : stretch.threads) {
        for (std::uint32_t index = 0; index < thread.slices.size(); ++index) {
            const NestedSlice& slice = thread.slices[index];
            const std::string_view args = stretch.argsOf(slice);
            const MaybeId id = idOf(slice, args);
            if (!id)
                continue;

            if (slice.kind == SliceKind::Api) {
                const auto caller = m_plan.isKineto ? innermostFrom(thread.slices, index, isOperator) : std::nullopt;
                calls.add({.connection = *id,
                           .slice = slice.ref,
                           .time = slice.time,
                           .caller = thread.slices[caller.value_or(index)].ref});
            } else if (slice.kind == SliceKind::Mstx) {
                annotations.add({.id = *id, .slice = slice.ref, .domain = m_keys.domainIn(args)});
            } else if (slice.kind == SliceKind::MstxDevice) {
                deviceAnnotations.add({.id = *id, .slice = slice.ref});
            } else {
                tasks.add({.id = *id, .slice = slice.ref});
            }
        }
    }

    m_calls.add(stretch.piece, calls);
    m_tasks.add(stretch.piece, tasks);
    m_annotations.add(stretch.piece, annotations);
    m_deviceAnnotations.add(stretch.piece, deviceAnnotations);
}

void TraceLinks::link(const Workers& workers)
{
    forEachRange(m_builder, rangesOf(m_points), workers.phase(0.6),
                 [this](KeyRange flows, SliceWriter& writer) { linkFlows(flows, writer); });
    m_points.discard();
    forEachRange(m_builder, rangesOf(m_calls, m_tasks, m_launches), workers.phase(0.4),
                 [this](KeyRange ids, SliceWriter& writer) { linkLaunches(ids, writer); });
    forEachRange(m_builder, rangesOf(m_annotations, m_deviceAnnotations), workers.phase(0),
                 [this](KeyRange ids, SliceWriter& writer) { linkAnnotations(ids, writer); });
}

void TraceLinks::linkFlows(KeyRange flows, SliceWriter& writer)
{
    const auto isStart = [](const BoundPoint& point) { return point.phase == FlowPoint::Phase::Start; };
    Batch<BoundPoint> batch = m_points.load(flows);
    std::vector<BoundPoint>& points = batch.records;

    FlowResults results;
    for (auto first = points.begin(); first != points.end();) {
        const auto last =
            std::find_if(first, points.end(), [&](const BoundPoint& point) { return point.flow != first->flow; });

        // By the clocks of host and device, a task may start before its launch.
        if (std::count_if(first, last, isStart) == 1) {
            const auto start = std::find_if(first, last, isStart);
            std::rotate(first, start, start + 1);
        }
        linkFlow({first, last}, writer, results);
        first = last;
    }

    m_launches.add(writer.piece(), results.launches);
    m_domains.add(writer.piece(), results.domains);
    m_dangling += results.dangling;
}

/// A start may have several finishes, a step passes the flow on, and an id may be used again.
void TraceLinks::linkFlow(std::span<const BoundPoint> points, SliceWriter& writer, FlowResults& results)
{
    const BoundPoint* origin = nullptr;
    for (const BoundPoint& point : points) {
        if (point.phase != FlowPoint::Phase::Start) {
            const bool isLinked = origin && linkPoints(*origin, point, writer, results);
            if (!isLinked)
                ++results.dangling;
        }
        if (point.phase <= FlowPoint::Phase::Step)
            origin = &point;
    }

    // An MSTX event without a stream has a start too.
    if (points.back().phase == FlowPoint::Phase::Start && points.back().kind != FlowKind::Mstx)
        ++results.dangling;
}

bool TraceLinks::linkPoints(const BoundPoint& start, const BoundPoint& finish, SliceWriter& writer,
                            FlowResults& results)
{
    if (start.asOrigin == End::Missing || finish.asTarget == End::Missing)
        return false;
    if (start.asOrigin == End::Dropped || finish.asTarget == End::Dropped || start.origin == finish.target)
        return true;

    if (finish.hasConnection)
        results.launches.add(
            {.connection = finish.connection, .task = finish.target, .origin = start.origin, .start = start.time});
    else
        writer.link(start.kind, start.origin, finish.target);
    if (start.kind == FlowKind::Mstx)
        results.domains.add({.range = finish.target, .domain = start.domain});
    return true;
}

void TraceLinks::linkLaunches(KeyRange connections, SliceWriter& writer) const
{
    const Batch<LaunchCall> allCalls = m_calls.load(connections);
    const Batch<SliceWithId> allTasks = m_tasks.load(connections);
    const Batch<LaunchFlow> allFlows = m_launches.load(connections);
    KeyCursor callCursor(allCalls);
    KeyCursor flowCursor(allFlows);

    for (KeyCursor cursor(allTasks); !cursor.atEnd();) {
        const std::span<const SliceWithId> tasks = cursor.nextGroup();
        const std::span<const LaunchCall> calls = callCursor.groupOf(tasks.front().id);
        const std::span<const LaunchFlow> flows = flowCursor.groupOf(tasks.front().id);
        const LaunchCall* call = calls.size() == 1 ? &calls.front() : nullptr;

        // A flow starts somewhere inside the launch, and so perhaps inside a call that the launch made.
        for (const LaunchFlow& flow : flows) {
            const bool startsInCall = call && call->time.contains({flow.start, flow.start});
            writer.link(FlowKind::HostToDevice, startsInCall ? call->slice : flow.origin, flow.task);
        }

        for (const SliceWithId& task : tasks) {
            if (!call || std::ranges::binary_search(flows, task.slice, {}, &LaunchFlow::task))
                continue;
            writer.link(FlowKind::HostToDevice, call->slice, task.slice);
            if (call->caller != call->slice && call->caller != task.slice)
                writer.link(FlowKind::AsyncNpu, call->caller, task.slice);
        }
    }
}

void TraceLinks::linkAnnotations(KeyRange ids, SliceWriter& writer)
{
    const Batch<SliceWithId> onHost = m_annotations.load(ids);
    const Batch<SliceWithId> onDevice = m_deviceAnnotations.load(ids);
    KeyCursor deviceCursor(onDevice);

    Batch<RangeDomain> domains;
    for (KeyCursor cursor(onHost); !cursor.atEnd();) {
        const SliceWithId& annotation = cursor.nextGroup().front();
        for (const SliceWithId& range : deviceCursor.groupOf(annotation.id)) {
            writer.link(FlowKind::Mstx, annotation.slice, range.slice);
            domains.add({.range = range.slice, .domain = annotation.domain});
        }
    }
    m_domains.add(writer.piece(), domains);
}

} // namespace faultline::importers
