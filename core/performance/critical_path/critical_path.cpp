#include "core/performance/critical_path/critical_path.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/critical_path/path_capture.h"
#include "core/performance/steps/steps.h"

#include <set>

namespace faultline {

namespace {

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
    }

    void walk(const StepRow& step)
    {
        enter(*step.member.capture, 0);
        Place place;
        if (const DeviceTask* last = m_capture->lastWorkOf(step.device, *step.window)) {
            take(PathPiece::HostGap, last->time.end);
            place = last;
        }

        while (m_now > m_path.time.begin && !std::holds_alternative<std::monostate>(place)) {
            m_progress.throwIfCancelled();
            place = std::visit([this](const auto& from) { return this->leave(from); }, Place(place));
        }
        take(PathPiece::HostGap, m_path.time.begin + m_offset);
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

    void take(PathPiece::Kind kind, Nanos from, const std::optional<Slice>& slice = {})
    {
        const Nanos begin = std::max(from - m_offset, m_path.time.begin);
        if (begin >= m_now)
            return;

        CaptureScan& scan = m_capture->scan();
        m_path.pieces.push_back({kind,
                                 {begin, m_now},
                                 scan.capture().id,
                                 m_offset,
                                 slice,
                                 slice ? scan.text(slice->name) : "",
                                 m_isInferred});
        m_now = begin;
        m_isInferred &= !slice;
    }

    void take(PathPiece::Kind kind, const Slice& slice) { take(kind, slice.time.begin, slice); }

    Place inferred(const Place& place)
    {
        m_isInferred = true;
        return place;
    }

    static Place leave(std::monostate /*nowhere*/) { return {}; }

    Place leave(const DeviceTask* task)
    {
        const Slice slice = m_capture->scan().slice(task->index);
        if (!m_visited.insert(slice.id).second) // Tasks of no length could lead in a circle.
            return {};

        take(PathPiece::DeviceGap, task->time.end);
        if (const DeviceTask* peer = task->kind == SliceKind::Collective ? enterLastToArrive(slice) : nullptr)
            return peer;
        if (const DeviceTask* awaited = m_capture->awaitedBy(*task))
            return inferred(awaited);

        take(task->kind == SliceKind::Kernel ? PathPiece::Kernel
             : task->isWork()                ? PathPiece::Collective
                                             : PathPiece::DeviceTask,
             slice);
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
        const std::optional<Slice> sent = chain.launch ? chain.launch : chain.dequeue ? chain.dequeue : chain.op;
        const DeviceTask* previous = m_capture->previousOnLane(task);

        const Nanos sentAt = sent ? std::min(sent->time.end, task.time.begin) : 0;
        const Nanos readyAt = std::max(sentAt, previous ? previous->time.end : 0);

        // Not every wait for another stream is recorded; that of a collective for its input never is.
        constexpr Nanos usualStartDelay = 100'000;
        const bool mayHaveWaited =
            task.kind == SliceKind::Collective || !sent || task.time.begin - readyAt > usualStartDelay;
        if (const DeviceTask* input =
                mayHaveWaited ? m_capture->lastEndedIn(task, {readyAt + 1, task.time.begin}) : nullptr)
            return inferred(input);
        if (previous && previous->time.end >= sentAt)
            return sent ? Place(previous) : inferred(previous);
        if (!sent)
            return {};

        take(PathPiece::DeviceGap, sent->time.end);
        if (chain.launch)
            take(PathPiece::Launch, *chain.launch);
        if (chain.dequeue)
            return InQueue{*chain.dequeue};
        return OnThread{chain.op ? chain.op->track : m_capture->threadOfCall(*chain.launch)};
    }

    Place leave(const InQueue& place)
    {
        take(PathPiece::Dequeue, place.dequeue);
        const std::optional<Slice> enqueue = m_capture->enqueueOf(place.dequeue);
        const std::optional<Slice> previous = m_capture->dequeueBefore(place.dequeue);
        if (previous && (!enqueue || previous->time.end > enqueue->time.end)) {
            take(PathPiece::Queue, previous->time.end);
            return InQueue{*previous};
        }
        if (!enqueue)
            return {};

        take(PathPiece::Queue, enqueue->time.end);
        return OnThread{enqueue->track};
    }

    Place leave(const OnThread& place)
    {
        const std::optional<Slice> call = m_capture->callBefore(place.lane, now());
        if (!call)
            return {};

        take(PathPiece::HostGap, call->time.end);
        m_isInferred |= call->track != place.lane;
        if (const DeviceTask* awaited = m_capture->synchronizedOn(*call, now())) {
            take(PathPiece::Operator, awaited->time.end, call);
            return inferred(awaited);
        }
        take(PathPiece::Operator, *call);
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

void pointAt(TableRow& row, const PathPiece& piece)
{
    if (piece.slice)
        row.slice = piece.slice->id;
    row.time = {piece.rawTime(), piece.capture};
}

} // namespace

Message nameOf(PathPiece::Kind kind)
{
    const std::array names = {
        msg("Kernel"),  msg("Collective"),        msg("Other device task"), msg("Between device tasks"), msg("Launch"),
        msg("Dequeue"), msg("In the task queue"), msg("Host call"),         msg("Between host calls")};
    return names.at(kind);
}

Message CriticalPath::describe(const Case& source) const
{
    const Message subject = step ? msg("step %1").with(*step) : msg("the whole capture");
    return msg("%1, %2: the critical path takes %3.")
        .with(member.title(source), subject, formatDuration(time.length()));
}

CriticalPath criticalPathOf(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    const StepRow* longest = nullptr;
    for (const StepRow& row : stepsOf(openCase, progress).rows) {
        if (row.window && row.computing > 0 && scope.has(row.member, row.step) &&
            (!longest || row.time()->length() > longest->time()->length()))
            longest = &row;
    }
    if (!longest)
        return {
            .notes = {msg("A critical path needs the kernels of a step: a database, a trace or kernel_details.csv.")}};

    CriticalPath path{longest->member, longest->step, *longest->time()};
    PathWalk walk(openCase, path, progress);
    progress.setActivity(msg("Walking the critical path"));
    walk.walk(*longest);
    if (!longest->preparing)
        path.notes.push_back(
            msg("The files do not link the device's tasks to the host, so the path follows the device alone."));
    return path;
}

Table pathSummaryTable(const Case& source, const CriticalPath& path, PathGrouping grouping)
{
    struct Part {
        Nanos total = 0;
        std::int64_t count = 0;
        const PathPiece* longest = nullptr;
    };

    const auto labelOf = [&](const PathPiece& piece) {
        return grouping == PathGrouping::Kind        ? ""
               : piece.kind == PathPiece::Collective ? kindOfCollective(piece.name)
                                                     : piece.name;
    };
    std::map<std::tuple<CaptureId, PathPiece::Kind, std::string>, Part> byKey;
    for (const PathPiece& piece : path.pieces) {
        Part& part = byKey[{piece.capture, piece.kind, labelOf(piece)}];
        const bool isLongest = !part.longest || piece.time.length() > part.longest->time.length();
        part = {part.total + piece.time.length(), part.count + 1, isLongest ? &piece : part.longest};
    }

    std::vector<Part> parts;
    for (const auto& [key, part] : byKey)
        parts.push_back(part);
    std::ranges::stable_sort(parts, std::greater(), &Part::total);

    using enum ColumnType;
    Table table = memberTable({{"kind", msg("Kind")},
                               {"name", msg("Name")},
                               {"total_ns", msg("On the Path"), Duration},
                               {"share", msg("Share of the Step"), Share},
                               {"count", msg("Pieces"), Count}});
    table.notes = path.notes;
    for (const Part& part : parts) {
        const PathPiece& piece = *part.longest;
        pointAt(table.rows.emplace_back(memberRow(JobRank::of(source.capture(piece.capture)),
                                                  {nameOf(piece.kind), cellUnlessEmpty(labelOf(piece)), part.total,
                                                   ratioCell(part.total, path.time.length()), part.count})),
                piece);
    }
    return table;
}

Table pathPieceTable(const Case& source, const CriticalPath& path)
{
    using enum ColumnType;
    Table table = memberTable({{"ts", msg("Start"), Timestamp},
                               {"dur", msg("On the Path"), Duration},
                               {"kind", msg("Kind")},
                               {"name", msg("Name")},
                               {"inferred", msg("Inferred from Time"), Flag}});
    table.notes = path.notes;
    for (const PathPiece& piece : path.pieces)
        pointAt(table.rows.emplace_back(memberRow(JobRank::of(source.capture(piece.capture)),
                                                  {piece.time.begin, piece.time.length(), nameOf(piece.kind),
                                                   cellUnlessEmpty(piece.name), flagCell(piece.isInferred)})),
                piece);
    return table;
}

} // namespace faultline
