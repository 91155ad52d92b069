#include "core/performance/critical_path/critical_path.h"

#include "core/base/units.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/critical_path/path_capture.h"
#include "core/performance/steps/steps.h"

#include <set>

namespace faultline::performance {

// The critical path of a step is the chain of things of which each waited for the one before. The walk starts at the
// step's last kernel and asks, again and again, "what did this wait for?":
//
//     host     [ aten::mm ][ aten::add ]
//     device        [ MatMul ]           [ Add ][ allReduce ]
//
// The allReduce began when Add ended. Add began long after MatMul had ended, just after its launch, so the walk leaves
// the device for aten::add, and goes on to aten::mm. MatMul is not on the path: a faster one would gain nothing.
//
// The walk is always at one `Place`: a device task, the task queue or a host thread. Each `leave` records the time
// spent there and returns the place before. At a collective the walk moves to the rank that arrived last.

namespace {

PathPiece::Kind pieceKindOf(const DeviceTask& task)
{
    if (task.kind == SliceKind::Kernel)
        return PathPiece::Kernel;
    return task.isWork() ? PathPiece::Collective : PathPiece::DeviceTask;
}

/// Walks backwards. Each move takes the time from some start up to `m_now` as a piece, so the pieces tile the step.
class PathWalk {
public:
    PathWalk(const OpenCase& openCase, CriticalPath& path, Progress& progress)
        : m_case(openCase.source()),
          m_communication(communicationOf(openCase, progress)),
          m_path(path),
          m_progress(progress),
          m_now(path.time.end)
    {
        for (const std::vector<std::size_t>& match : m_communication.matches) {
            for (const std::size_t index : match) {
                if (const std::optional<SliceId> slice = m_communication.collectives[index].slice)
                    m_lastToArrive[slice->number()] = match.front();
            }
        }
        for (const auto& [waiter, awaited] : m_communication.awaitedEnds) {
            if (const std::optional<SliceId> slice = m_communication.collectives[waiter].slice)
                m_lastToArrive[slice->number()] = awaited;
        }
    }

    void walk(const StepRow& step)
    {
        enter(*step.jobRank.capture, 0);
        Place place;
        if (const DeviceTask* last = m_capture->lastWorkOf(step.device, *step.window)) {
            addPiece(PathPiece::HostGap, last->time.end);
            place = last;
        }

        while (m_now > m_path.time.begin && !std::holds_alternative<std::monostate>(place)) {
            m_progress.throwIfCancelled();
            place = std::visit([this](const auto& from) { return this->leave(from); }, Place(place));
        }
        addPiece(PathPiece::HostGap, m_path.time.begin + m_offset);
        std::ranges::reverse(m_path.pieces);
    }

private:
    struct InQueue {
        Slice dequeue;
    };

    struct OnThread {
        TrackId lane;
    };

    using Place = std::variant<std::monostate, const DeviceTask*, InQueue, OnThread>;

    void enter(CaptureId capture, Nanos offset)
    {
        m_offset = offset;
        const TimeRange time{m_path.time.begin + offset, m_path.time.end + offset};
        m_capture = &m_captures.try_emplace(capture, m_case, m_case.capture(capture), time, m_progress).first->second;
    }

    /// On the clock of the capture that the walk is in.
    Nanos now() const { return m_now + m_offset; }

    void addPiece(PathPiece::Kind kind, Nanos from, const std::optional<Slice>& slice = {})
    {
        const Nanos begin = std::max(from - m_offset, m_path.time.begin);
        if (begin >= m_now)
            return;

        CaptureScan& scan = m_capture->scan();
        m_path.pieces.push_back({.kind = kind,
                                 .time = {begin, m_now},
                                 .capture = scan.capture().id,
                                 .offset = m_offset,
                                 .slice = slice,
                                 .name = slice ? scan.text(slice->name) : "",
                                 .isInferred = m_isInferred});
        m_now = begin;
        if (slice)
            m_isInferred = false;
    }

    void addPiece(PathPiece::Kind kind, const Slice& slice) { addPiece(kind, slice.time.begin, slice); }

    Place inferred(const Place& place)
    {
        m_isInferred = true;
        return place;
    }

    static Place leave(std::monostate /*nowhere*/) { return {}; }

    Place leave(const DeviceTask* task)
    {
        const Slice slice = m_capture->scan().slice(task->index);
        const bool isFirstVisit = m_visited.insert(slice.id).second;
        if (!isFirstVisit) // Tasks of no length could lead in a circle.
            return {};

        addPiece(PathPiece::DeviceGap, task->time.end);
        if (task->kind == SliceKind::Collective) {
            const DeviceTask* peer = enterLastToArrive(slice);
            if (peer)
                return peer;
        }
        if (const DeviceTask* awaited = m_capture->awaitedBy(*task))
            return inferred(awaited);

        addPiece(pieceKindOf(*task), slice);
        return whatHeldUp(*task);
    }

    /// The ranks of a collective end together, which also gives the offset between their clocks.
    const DeviceTask* enterLastToArrive(const Slice& own)
    {
        const auto last = m_lastToArrive.find(own.id.number());
        const Collective* peer = last == m_lastToArrive.end() ? nullptr : &m_communication.collectives[last->second];
        if (!peer || !peer->slice || peer->slice == own.id)
            return nullptr;

        const Nanos offset = m_offset;
        enter(peer->slice->capture, offset + peer->time.end - own.time.end);
        const DeviceTask* task = m_capture->hasKernels() ? m_capture->taskAt(*peer->slice) : nullptr;
        if (!task)
            enter(own.id.capture, offset);
        return task;
    }

    Place whatHeldUp(const DeviceTask& task)
    {
        const DispatchChain chain = dispatchChainOf(m_capture->scan(), task);
        const std::optional<Slice>& sent = chain.lastHostCall();
        const DeviceTask* previous = m_capture->previousOnLane(task);

        const Nanos sentAt = sent ? std::min(sent->time.end, task.time.begin) : 0;
        const Nanos readyAt = std::max(sentAt, previous ? previous->time.end : 0);

        // Not every wait for another stream is recorded; that of a collective for its input never is.
        constexpr Nanos usualStartDelay = 100'000;
        const bool mayHaveWaited =
            task.kind == SliceKind::Collective || !sent || task.time.begin - readyAt > usualStartDelay;
        if (mayHaveWaited) {
            if (const DeviceTask* input = m_capture->lastEndedIn(task, {readyAt + 1, task.time.begin}))
                return inferred(input);
        }
        if (previous && previous->time.end >= sentAt) {
            if (!sent)
                m_isInferred = true;
            return previous;
        }
        if (!sent)
            return {};

        addPiece(PathPiece::DeviceGap, sent->time.end);
        if (chain.launch)
            addPiece(PathPiece::Launch, *chain.launch);
        if (chain.dequeue)
            return InQueue{*chain.dequeue};
        return OnThread{chain.op ? chain.op->track : m_capture->threadOfCall(*chain.launch)};
    }

    Place leave(const InQueue& place)
    {
        addPiece(PathPiece::Dequeue, place.dequeue);
        const std::optional<Slice> enqueue = m_capture->enqueueOf(place.dequeue);
        const std::optional<Slice> previous = m_capture->dequeueBefore(place.dequeue);
        if (previous && (!enqueue || previous->time.end > enqueue->time.end)) {
            addPiece(PathPiece::Queue, previous->time.end);
            return InQueue{*previous};
        }
        if (!enqueue)
            return {};

        addPiece(PathPiece::Queue, enqueue->time.end);
        return OnThread{enqueue->track};
    }

    Place leave(const OnThread& place)
    {
        const std::optional<Slice> call = m_capture->callBefore(place.lane, now());
        if (!call)
            return {};

        addPiece(PathPiece::HostGap, call->time.end);
        if (call->track != place.lane)
            m_isInferred = true;
        if (const DeviceTask* awaited = m_capture->synchronizedOn(*call, now())) {
            addPiece(PathPiece::Operator, awaited->time.end, call);
            return inferred(awaited);
        }
        addPiece(PathPiece::Operator, *call);
        return OnThread{call->track};
    }

    const Case& m_case;
    const Communication& m_communication;
    CriticalPath& m_path;
    const Progress& m_progress;
    std::unordered_map<std::int64_t, std::size_t> m_lastToArrive; ///< By the id of any slice of the match.
    std::map<CaptureId, PathCapture> m_captures;
    std::set<SliceId> m_visited;
    PathCapture* m_capture = nullptr;
    Nanos m_now;
    Nanos m_offset = 0;
    bool m_isInferred = false;
};

} // namespace

Message nameOf(PathPiece::Kind kind)
{
    switch (kind) {
    case PathPiece::Kernel:
        return msg("Kernel");
    case PathPiece::Collective:
        return msg("Collective");
    case PathPiece::DeviceTask:
        return msg("Other device task");
    case PathPiece::DeviceGap:
        return msg("Between device tasks");
    case PathPiece::Launch:
        return msg("Launch");
    case PathPiece::Dequeue:
        return msg("Dequeue");
    case PathPiece::Queue:
        return msg("In the task queue");
    case PathPiece::Operator:
        return msg("Host call");
    case PathPiece::HostGap:
        return msg("Between host calls");
    }
    return {};
}

Message CriticalPath::describe(const Case& source) const
{
    const Message subject = step ? msg("step #%1").with(*step) : msg("the whole capture");
    return msg("%1, %2: the critical path takes %3.")
        .with(jobRank.title(source), subject, formatDuration(time.length()));
}

CriticalPath criticalPathOf(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    const StepRow* longest = nullptr;
    for (const StepRow& row : stepsOf(openCase, progress).rows) {
        const bool isCandidate = row.window && row.computing > 0 && scope.has(row.jobRank, row.step);
        if (isCandidate && (!longest || row.time()->length() > longest->time()->length()))
            longest = &row;
    }
    if (!longest)
        return {
            .notes = {msg("A critical path needs the kernels of a step: a database, a trace or kernel_details.csv.")}};

    CriticalPath path{.jobRank = longest->jobRank, .step = longest->step, .time = *longest->time()};
    PathWalk walk(openCase, path, progress);
    progress.setActivity(msg("Computing the critical path"));
    walk.walk(*longest);
    if (!longest->preparing)
        path.notes.push_back(
            msg("The files do not link the device's tasks to the host, so the path follows the device alone."));
    return path;
}

} // namespace faultline::performance
