#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/performance/operators/host_operators.h"
#include "core/performance/steps/steps.h"

#include <numeric>

namespace faultline::performance {

// An operator reaches the device through the task queue, on two threads:
//
//     Python thread   [ aten::add   [ Enqueue ] ]
//     queue thread                                [ Dequeue [ launch ] ]
//     device                                                              [ Add ]
//
// The kernel has links to the operator and to the launch. The dequeue is the slice around the launch, and a link leads
// from there to the enqueue. Without a launch, the way is followed forwards from the operator.

namespace {

/// The last enqueue or dequeue of a row that starts within the range, or is open at its start.
std::optional<Slice> queueSliceIn(const Case& source, TrackId lane, std::uint32_t depth, TimeRange range)
{
    std::optional<Slice> found;
    SliceWalk walk(source, lane, range);
    walk.atDepth(depth);
    while (const std::optional<Slice> slice = walk.next()) {
        if (slice->kind == SliceKind::Queue)
            found = slice;
    }
    return found;
}

enum DispatchPart : std::uint8_t {
    PreparePart,
    OperatorPart,
    EnqueuePart,
    QueuePart,
    DequeuePart,
    LaunchPart,
    WholePart,
    DevicePart,
    DispatchPartCount
};

struct DispatchTimes {
    std::string path;
    std::int64_t count = 0;
    std::array<std::vector<Nanos>, DispatchPartCount> parts;
    std::pair<Nanos, std::uint32_t> slowest = {-1, noSlice};

    void add(const DispatchChain& chain, const DeviceTask& task)
    {
        const auto note = [this](DispatchPart part, Nanos time) { parts[part].push_back(std::max<Nanos>(0, time)); };
        const TimeRange op = chain.op->time;
        ++count;
        note(OperatorPart, op.length());
        if (chain.enqueue) {
            note(PreparePart, chain.enqueue->time.begin - op.begin);
            note(EnqueuePart, chain.enqueue->time.length());
        }
        if (chain.enqueue && chain.dequeue) {
            note(QueuePart, chain.dequeue->time.begin - chain.enqueue->time.end);
            note(DequeuePart, chain.dequeue->time.length());
        }

        const Nanos sent = chain.lastHostCall()->time.end;
        if (chain.launch)
            note(LaunchPart, chain.launch->time.length());
        note(WholePart, sent - op.begin);
        note(DevicePart, task.time.begin - sent);
        slowest = std::max(slowest, {sent - op.begin, chain.op->id.index});
    }
};

/// Empty unless the operator or the CANN calls around its launch tell.
std::string dispatchPathOf(CaptureScan& scan, const DispatchChain& chain)
{
    std::string names = scan.text(chain.op->name);
    if (chain.launch) {
        for (auto call = scan.reader().parent(chain.launch->id); call; call = scan.reader().parent(*call))
            names += scan.text(scan.reader().slice(*call).name);
    }
    if (contains(names, "aclnn"))
        return "ACLNN";
    if (contains(names, "aclop"))
        return "ACLOP";
    return contains(names, "Hccl") ? "HCCL" : "";
}

/// An operator that launches several tasks is measured to the first.
std::vector<std::pair<std::string, DispatchTimes>> measureDispatch(CaptureScan& scan, TimeRange range)
{
    std::map<StringId, DispatchTimes> byName;
    std::vector<bool> isMeasured(scan.capture().index.slicePlaces.size() * blockCapacity);
    for (const auto& [device, tasks] : readDeviceTasks(scan, range)) {
        for (const DeviceTask& task : tasksStartingIn(tasks, range)) {
            if (!task.isWork() || task.op == noSlice || isMeasured.at(task.op))
                continue;

            isMeasured[task.op] = true;
            const DispatchChain chain = dispatchChainOf(scan, task);
            DispatchTimes& times = byName[chain.op->name];
            if (times.count == 0)
                times.path = dispatchPathOf(scan, chain);
            times.add(chain, task);
        }
    }

    std::vector<std::pair<std::string, DispatchTimes>> named;
    for (auto& [name, times] : byName)
        named.emplace_back(scan.text(name), std::move(times));
    // The ids of names depend on how the import's threads met them, so they must not decide between equal times.
    std::ranges::sort(named, {}, &std::pair<std::string, DispatchTimes>::first);
    return named;
}

} // namespace

std::optional<TrackId> laneOfSameThread(const Capture& capture, TrackId other, Layer layer)
{
    const MaybeNumber thread = capture.tracks.at(other.index).thread;
    const auto lane = std::ranges::find_if(capture.tracks, [&](const Track& track) {
        return track.layer == layer && track.thread == thread && track.order == 0;
    });
    if (!thread || lane == capture.tracks.end())
        return std::nullopt;
    return TrackId{capture.id, static_cast<std::uint32_t>(lane - capture.tracks.begin())};
}

DispatchChain dispatchChainOf(CaptureScan& scan, const DeviceTask& task)
{
    SliceReader& reader = scan.reader();
    const auto across = [&](const std::vector<SliceId>& ends) {
        return ends.empty() ? std::nullopt : std::optional(reader.slice(ends.front()));
    };

    DispatchChain chain;
    if (task.op != noSlice)
        chain.op = scan.slice(task.op);
    if (task.launch != noSlice)
        chain.launch = scan.slice(task.launch);

    const std::optional<TrackId> lane =
        chain.launch ? laneOfSameThread(scan.capture(), chain.launch->track, Layer::Python) : std::nullopt;
    if (lane) {
        chain.dequeue = queueSliceIn(scan.source(), *lane, 0, {chain.launch->time.begin, chain.launch->time.begin});
        chain.enqueue = chain.dequeue ? across(reader.origins(chain.dequeue->id, FlowKind::TaskQueue)) : std::nullopt;
    }
    if (!chain.dequeue && chain.op) {
        chain.enqueue = queueSliceIn(scan.source(), chain.op->track, chain.op->depth + 1, chain.op->time);
        chain.dequeue = chain.enqueue ? across(reader.targets(chain.enqueue->id, FlowKind::TaskQueue)) : std::nullopt;
    }
    return chain;
}

GroupedTable dispatchTable(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    GroupedTable result{tableByRank({{"name", msg("Operator")},
                                     {"path", msg("Path")},
                                     {"count", msg("Count"), Count},
                                     {"total_ns", msg("Total E2E Time"), Duration},
                                     {"prepare_ns", msg("Prepare"), Duration},
                                     {"operator_ns", msg("Python API"), Duration},
                                     {"enqueue_ns", msg("Enqueue"), Duration},
                                     {"queue_ns", msg("Queue"), Duration},
                                     {"dequeue_ns", msg("Pipeline2"), Duration},
                                     {"launch_ns", msg("Launch"), Duration},
                                     {"e2e_ns", msg("E2E Time"), Duration},
                                     {"until_start_ns", msg("Until Device Start"), Duration}})};

    progress.setActivity(msg("Following operators to their kernels"));
    const std::vector<const Capture*> captures = scope.capturesOf(openCase.source());
    auto measured = mapCaptures(openCase.source(), captures, progress, [&](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnDevice(openCase, scan.capture(), scope, progress);
        return range ? measureDispatch(scan, *range) : std::vector<std::pair<std::string, DispatchTimes>>();
    });

    const auto totalOf = [](const auto& named) {
        return std::reduce(named.second.parts[WholePart].begin(), named.second.parts[WholePart].end());
    };
    for (std::size_t index = 0; index < captures.size(); ++index) {
        std::ranges::stable_sort(measured[index], std::greater(), totalOf);
        for (auto& named : measured[index]) {
            auto& [name, times] = named;
            std::vector<Cell> cells = {name, cellUnlessEmpty(times.path), times.count, totalOf(named)};
            for (const std::vector<Nanos>& part : times.parts)
                cells.push_back(part.empty() ? Cell() : Cell(statisticsOf(part)->p50));
            TableRow row = rowOfRank(JobRank::of(*captures[index]), std::move(cells));
            row.slice = {captures[index]->id, times.slowest.second};
            result.table.rows.push_back(std::move(row));
            result.durations.push_back(std::move(times.parts[WholePart]));
        }
    }

    result.table.notes.push_back(result.table.rows.empty()
                                     ? msg("No kernel is linked to an operator here. Profile with ProfilerActivity.CPU "
                                           "and NPU, and open the trace or database.")
                                     : msg("All times but the total are medians."));
    return result;
}

} // namespace faultline::performance
