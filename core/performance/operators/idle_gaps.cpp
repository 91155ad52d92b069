#include "core/performance/operators/idle_gaps.h"

#include "core/base/units.h"
#include "core/case/blocks/summary.h"
#include "core/case/model/mstx_message.h"
#include "core/case/query/source_line.h"
#include "core/performance/operators/host_operators.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

namespace {

constexpr Nanos queueGrowthOfCann = 50'000;

std::optional<Slice> shortestCovering(CaptureScan& scan, TimeRange gap, const LaneTest& isWanted)
{
    const Nanos middle = gap.begin + gap.length() / 2; // Whatever covers half of the gap covers this.
    std::optional<Slice> best;
    for (std::uint32_t index = 0; index < scan.capture().tracks.size(); ++index) {
        if (!isWanted(scan.capture().tracks[index]))
            continue;

        forEachSlice(scan.source(), {scan.capture().id, index}, {middle, middle}, [&](const Slice& slice) {
            const bool coversHalf = overlapOf({&slice.time, 1}, gap) * 2 >= gap.length();
            if (coversHalf && slice.kind != SliceKind::Queue && (!best || slice.time.length() < best->time.length()) &&
                parseMstxMessage(scan.text(slice.name), {}).role != RangeRole::Step)
                best = slice;
        });
    }
    return best;
}

/// Python frames say less than operators and ranges, so they come second.
std::optional<Slice> hostActivityIn(CaptureScan& scan, TimeRange gap)
{
    const std::optional<Slice> call = shortestCovering(scan, gap, [](const Track& track) {
        return isOperatorLane(track) || track.layer == Layer::Mstx || track.layer == Layer::Cann;
    });
    return call ? call : shortestCovering(scan, gap, [](const Track& track) { return track.layer == Layer::Python; });
}

/// Nothing unless they fill half of it.
std::optional<Message> tasksFilling(CaptureScan& scan, std::span<const DeviceTask> inside, TimeRange gap)
{
    const std::vector<TimeRange> busy = busyTime(inside, [](const DeviceTask&) { return true; });
    if (overlapOf(busy, gap) * 2 < gap.length())
        return std::nullopt;

    const DeviceTask& longest =
        *std::ranges::max_element(inside, {}, [](const DeviceTask& task) { return task.time.length(); });
    const std::vector<TimeRange> stillIdle = longestOf(without({&gap, 1}, busy), 1);
    return msg("The device ran %1; it was idle for %2 without a break.")
        .with(scan.text(longest.name), formatDuration(totalLength(stillIdle)));
}

void findHostCause(GapCause& cause, const DispatchChain& before, const DispatchChain& after, TimeRange gap)
{
    const auto queueTime = [](const DispatchChain& chain) {
        return chain.op && chain.launch ? std::optional(chain.launch->time.begin - chain.op->time.end) : std::nullopt;
    };
    const bool isOperatorLate = after.op && after.op->time.end >= gap.begin + gap.length() / 2;
    const bool hasQueueTimes = queueTime(before) && queueTime(after);

    if (isOperatorLate || (hasQueueTimes && *queueTime(after) - *queueTime(before) < queueGrowthOfCann)) {
        cause.kind = GapCause::Framework;
        cause.text = msg("The framework dispatched nothing.");
    } else if (before.launch && after.launch) {
        const Nanos pause = after.launch->time.begin - before.launch->time.end;
        const Nanos launch = std::max(before.launch->time.length(), after.launch->time.length());
        cause.kind = launch >= pause ? GapCause::LongLaunch : GapCause::PauseInCann;
        cause.text = launch >= pause ? msg("A launch in CANN took %1.").with(formatDuration(launch))
                                     : msg("CANN took %1 from one launch to the next.").with(formatDuration(pause));
    }
}

std::string gapKindName(GapCause::Kind kind)
{
    switch (kind) {
    case GapCause::Unknown:
        return "unknown";
    case GapCause::DeviceTasks:
        return "device_tasks";
    case GapCause::Framework:
        return "framework";
    case GapCause::LongLaunch:
        return "cann_launch";
    case GapCause::PauseInCann:
        return "cann_pause";
    }
    return {};
}

} // namespace

std::vector<TimeRange> idleTime(std::span<const DeviceTask> tasks, std::span<const StepRow> steps, MaybeNumber device)
{
    std::vector<TimeRange> times;
    for (const StepRow& step : steps) {
        if (step.device == device && step.window)
            times.push_back(*step.timeWithGap());
    }
    return without(unionOf(std::move(times)), busyTime(tasks, &DeviceTask::isWork));
}

std::vector<TimeRange> longestOf(std::span<const TimeRange> ranges, std::size_t count)
{
    std::vector<TimeRange> longest(std::min(count, ranges.size()));
    const auto order = [](TimeRange range) { return std::pair(-range.length(), range.begin); };
    std::ranges::partial_sort_copy(ranges, longest, {}, order, order);
    return longest;
}

GapCause explainGap(CaptureScan& scan, std::span<const DeviceTask> tasks, TimeRange gap)
{
    GapCause cause{.text = msg("The files do not link these tasks to the host."),
                   .activity = hostActivityIn(scan, gap)};
    const std::span<const DeviceTask> inside = tasksStartingIn(tasks, gap);
    if (const std::optional<Message> filling = tasksFilling(scan, inside, gap))
        return {GapCause::DeviceTasks, *filling};

    const auto after = std::find_if(inside.end(), tasks.end(), std::mem_fn(&DeviceTask::isWork));
    const auto before =
        std::find_if(std::make_reverse_iterator(inside.begin()), tasks.rend(), std::mem_fn(&DeviceTask::isWork));
    if (after == tasks.end())
        return {.kind = GapCause::Framework,
                .text = msg("The step had nothing more for the device."),
                .activity = cause.activity};

    findHostCause(cause, before == tasks.rend() ? DispatchChain() : dispatchChainOf(scan, *before),
                  dispatchChainOf(scan, *after), gap);
    return cause;
}

Table idleGapTable(const OpenCase& openCase, const Scope& scope, std::size_t countEach, Progress& progress)
{
    const StepBreakdown& steps = stepsOf(openCase, progress);
    const auto rowsOf = [&](CaptureScan& scan) {
        const JobRank jobRank = JobRank::of(scan.capture());
        std::vector<StepRow> own;
        std::ranges::copy_if(steps.rowsOf(jobRank), std::back_inserter(own),
                             [&](const StepRow& row) { return scope.has(jobRank, row.step); });

        std::vector<TableRow> rows;
        for (const auto& [device, tasks] : readDeviceTasks(scan)) {
            for (const TimeRange gap : longestOf(idleTime(tasks, own, device), countEach)) {
                const GapCause cause = explainGap(scan, tasks, gap);
                TableRow row =
                    rowOfRank(jobRank, {cellOf(device), gap.begin, gap.length(), gapKindName(cause.kind), cause.text,
                                        cause.activity ? Cell(scan.text(cause.activity->name)) : Cell(),
                                        cellUnlessEmpty(sourceLineAt(scan.reader(), scan.capture().id, std::nullopt,
                                                                     gap.begin + gap.length() / 2))});
                row.time = {gap, jobRank.capture};
                rows.push_back(std::move(row));
            }
        }
        return rows;
    };

    using enum ColumnType;
    Table table = tableByRank({{"device", msg("Device"), Identifier},
                               {"ts", msg("Start"), Timestamp},
                               {"dur", msg("Idle for"), Duration},
                               {"cause", msg("Cause")},
                               {"explanation", msg("Explanation")},
                               {"host_activity", msg("Host Activity")},
                               {"source_line", msg("Python line")}});
    progress.setActivity(msg("Explaining the idle gaps"));
    for (std::vector<TableRow>& rows :
         mapCaptures(openCase.source(), scope.capturesOf(openCase.source()), progress, rowsOf))
        std::ranges::move(rows, std::back_inserter(table.rows));
    if (table.rows.empty())
        table.notes.push_back(msg("Idle gaps need the kernels: a database, a trace or kernel_details.csv."));
    return table;
}

} // namespace faultline::performance
