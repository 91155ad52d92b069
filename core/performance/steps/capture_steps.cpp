#include "core/performance/steps/capture_steps.h"

#include "core/case/blocks/summary.h"
#include "core/case/query/lane_walk.h"
#include "core/performance/steps/serving_steps.h"

#include <iterator>
#include <unordered_map>
#include <utility>

namespace faultline::performance {

// Tells where the time of each step went on each device.
//
// A step is marked on the host, but its tasks run later. So each step first gets a window on the device, from the first
// task that it launched. Within the window, the figures are unions of intervals:
//
//     time          0    10   20   30   40   50
//     kernels       [=========]         [====]      Computing 30
//     collectives        [=========]                Communication 20: Overlapped 10, Not Overlapped 10
//                                  [....]           Free 10
//
// The idle gap between two steps is added to the Free of the earlier one, as the profiler does.

namespace {

/// What is known of a step before its tasks are counted.
struct StepSpan {
    MaybeNumber number;
    TimeRange time;
    bool isOnDevice = false;
};

/// Of ranges that overlap, the first is kept.
std::vector<StepSpan> spansOfRanges(CaptureScan& scan, const std::string& name)
{
    NameMeanings<bool> isChosen(scan, [&](const std::string& text) { return text == name; });
    std::vector<TimeRange> ranges;
    scan.forEachBar([](const Track& track) { return track.layer == Layer::Mstx; }, TimeRange::everything(),
                    [&](ScannedBlock&, const Bar& bar) {
                        if (bar.end > bar.start && isChosen(bar.name))
                            ranges.push_back({bar.start, bar.end});
                    });
    std::ranges::sort(ranges, opensBefore);

    std::vector<StepSpan> spans;
    for (const TimeRange range : ranges) {
        if (spans.empty() || range.begin >= spans.back().time.end)
            spans.push_back({std::ssize(spans) + 1, range});
    }
    return spans;
}

std::vector<StepSpan> spansOfSteps(const Capture& capture)
{
    std::vector<StepSpan> spans;
    for (const Step& step : capture.steps)
        spans.push_back({.number = step.number,
                         .time = step.time,
                         .isOnDevice = capture.properties.contains(stepsOnDeviceProperty)});
    std::ranges::sort(spans, opensBefore, &StepSpan::time);
    return spans;
}

using LaunchedTimes = std::vector<std::optional<TimeRange>>;

/// Looks slices up in about the order of time. Through the case's cache, that would push out all else and stay there.
class RecentBars {
public:
    explicit RecentBars(const CaptureScan& scan) : m_scan(scan) {}

    Bar at(std::uint32_t slice)
    {
        constexpr std::size_t mostBlocks = 128;
        const std::uint32_t number = slice / blockCapacity;
        if (m_blocks.size() > mostBlocks)
            m_blocks.clear();

        std::shared_ptr<const BarBlock>& block = m_blocks[number];
        if (!block)
            block = passingBlock<BarBlock>(m_scan.source(), {m_scan.capture().id, Part::Slices, number});
        return block->bars.at(slice % blockCapacity);
    }

private:
    const CaptureScan& m_scan;
    std::unordered_map<std::uint32_t, std::shared_ptr<const BarBlock>> m_blocks;
};

/// A range goes by the operators, since a launch may leave the task queue after the range has ended.
LaunchedTimes launchedAmong(const CaptureScan& scan, std::span<const DeviceTask> tasks, std::span<const StepSpan> spans,
                            bool prefersOperators)
{
    RecentBars bars(scan);
    LaunchedTimes launched(spans.size());
    std::size_t step = 0;
    for (const DeviceTask& task : tasks) {
        const bool goesByOperator = task.launch == noSlice || (prefersOperators && task.op != noSlice);
        const std::uint32_t origin = goesByOperator ? task.op : task.launch;
        if (!task.isWork() || origin == noSlice)
            continue;

        const Bar bar = bars.at(origin);
        if (!spans[step].time.contains({bar.start, bar.end})) {
            const auto next =
                std::ranges::upper_bound(spans, bar.start, {}, [](const StepSpan& span) { return span.time.begin; });
            step = std::max<std::size_t>(1, static_cast<std::size_t>(next - spans.begin())) - 1;
        }
        if (spans[step].time.contains({bar.start, bar.end}))
            launched[step] = task.time.united(launched[step].value_or(task.time));
    }
    return launched;
}

/// For each span, from the first to the last task that was launched in it.
LaunchedTimes launchedTimes(const CaptureScan& scan, std::span<const DeviceTask> tasks, std::span<const StepSpan> spans,
                            bool prefersOperators)
{
    std::vector<LaunchedTimes> parts(spans.empty() ? 0 : scan.threads());
    forEachInParallel(parts.size(), parts.size(), [&](std::size_t part) {
        const std::size_t first = tasks.size() * part / parts.size();
        parts[part] = launchedAmong(scan, tasks.subspan(first, tasks.size() * (part + 1) / parts.size() - first), spans,
                                    prefersOperators);
    });

    LaunchedTimes launched(spans.size());
    for (const LaunchedTimes& part : parts) {
        for (std::size_t step = 0; step < spans.size(); ++step) {
            if (part[step])
                launched[step] = part[step]->united(launched[step].value_or(*part[step]));
        }
    }
    return launched;
}

bool isRecordedAsKernel(const DeviceTask& task)
{
    return task.kind == SliceKind::Kernel || task.isCommKernel;
}

enum class PipelineCall : std::uint8_t { None, Receive, Batched };

PipelineCall pipelineCallNamed(const std::string& name)
{
    if (name.starts_with("hcom_receive"))
        return PipelineCall::Receive;
    return name.starts_with("hcom_batchSendRecv") ? PipelineCall::Batched : PipelineCall::None;
}

/// Returns the time from the first kernel or collective to the last.
std::optional<TimeRange> addFigures(StepRow& row, std::span<const DeviceTask> tasks, NameMeanings<PipelineCall>& callOf)
{
    const std::vector<TimeRange> busy = busyTime(tasks, &DeviceTask::isWork);
    // Ring attention batches its sends and receives too, but computes beside them.
    const std::vector<TimeRange> computing =
        busyTime(tasks, [](const DeviceTask& task) { return task.kind == SliceKind::Kernel; });
    Nanos bubble = 0;
    for (const DeviceTask& task : tasks) {
        const PipelineCall call = task.kind == SliceKind::Collective ? callOf(task.name) : PipelineCall::None;
        if (call != PipelineCall::None)
            bubble += task.time.length() - (call == PipelineCall::Batched ? overlapOf(computing, task.time) : 0);
    }

    const Nanos span = busy.empty() ? 0 : busy.back().end - busy.front().begin;
    row.computing = totalLength(computing);
    row.communication =
        totalLength(busyTime(tasks, [](const DeviceTask& task) { return task.kind == SliceKind::Collective; }));
    row.notOverlapped = totalLength(busy) - *row.computing;
    row.overlapped = *row.communication - *row.notOverlapped;
    row.free = span - totalLength(busy);
    row.bubble = bubble;
    row.stage = span - bubble;
    row.inKernels = std::ranges::any_of(tasks, &DeviceTask::isCommKernel)
                        ? totalLength(busyTime(tasks, isRecordedAsKernel))
                        : *row.computing;
    return busy.empty() ? std::nullopt : std::optional(TimeRange{busy.front().begin, busy.back().end});
}

void addGapAfter(StepRow& row, TimeRange gap)
{
    row.gapAfter = gap;
    row.free = row.free.value_or(0) + gap.length();
    row.stage = row.stage.value_or(0) + gap.length();
}

std::optional<Nanos> firstWorkFrom(std::span<const DeviceTask> tasks, Nanos from)
{
    const std::span<const DeviceTask> later = tasksStartingIn(tasks, {from, latestTime});
    const auto next = std::ranges::find_if(later, &DeviceTask::isWork);
    return next == later.end() ? std::nullopt : std::optional(next->time.begin);
}

std::optional<Nanos> firstOperatorStart(const CaptureScan& scan)
{
    std::optional<Nanos> first;
    for (const BlockPlace& place : scan.blocksOf(isOperatorLane)) {
        const auto& blocks = scan.capture().index.tracks[place.track].rows.front().exact().blocks;
        if (place.number == blocks.front().number)
            first = std::min(first.value_or(latestTime), blocks.front().time.begin);
    }
    return first;
}

/// Old exports may hold nothing of a device but the profiler's Overlap Analysis.
void addOverlapIntervals(const CaptureScan& scan, DeviceTasks& devices)
{
    if (!devices.empty())
        return;

    scan.forEachBar([](const Track& track) { return track.layer == Layer::Overlap; }, TimeRange::everything(),
                    [&](ScannedBlock& block, const Bar& bar) {
                        if (bar.kind != SliceKind::Computing && bar.kind != SliceKind::Communicating)
                            return;
                        devices[scan.capture().tracks[block.place().track].device].push_back(
                            {.time = {bar.start, bar.end},
                             .kind = bar.kind == SliceKind::Computing ? SliceKind::Kernel : SliceKind::Collective});
                    });
    for (auto& [device, tasks] : devices)
        std::ranges::sort(tasks, opensBefore, &DeviceTask::time);
}

class CaptureSteps {
public:
    CaptureSteps(CaptureScan& scan, const std::string& rangeName)
        : m_scan(scan),
          m_isCutByRange(!rangeName.empty()),
          m_spans(m_isCutByRange ? spansOfRanges(scan, rangeName) : spansOfSteps(scan.capture()))
    {}

    std::vector<StepRow> read()
    {
        DeviceTasks devices = readDeviceTasks(m_scan);
        addOverlapIntervals(m_scan, devices);
        std::optional<ServingSteps> serving = ServingSteps::of(m_scan, devices);
        if (serving && m_spans.empty() && !m_isCutByRange)
            takeSpansFrom(*serving);

        for (const auto& [device, tasks] : devices) {
            if (std::ranges::none_of(tasks, isRecordedAsKernel))
                continue;
            if (m_spans.empty() && !m_isCutByRange)
                addWholeCapture(device, tasks);
            else
                addSteps(device, tasks);
        }

        if (m_rows.empty()) {
            for (const StepSpan& span : m_spans)
                m_rows.push_back({.jobRank = JobRank::of(m_scan.capture()), .step = span.number, .host = span.time});
        }
        for (StepRow& row : m_rows)
            row.batch = serving ? serving->batchOf(row) : ServedBatch();
        m_rows.shrink_to_fit();
        return std::move(m_rows);
    }

private:
    void takeSpansFrom(const ServingSteps& serving)
    {
        for (const ServingSteps::Pass& pass : serving.passes()) {
            m_spans.push_back({.number = std::ssize(m_spans) + 1, .time = pass.time, .isOnDevice = pass.isOnDevice});
            m_isCutOnDevice = pass.isOnDevice;
        }
    }

    void addWholeCapture(MaybeNumber device, std::span<const DeviceTask> tasks)
    {
        const std::vector<TimeRange> busy = busyTime(tasks, &DeviceTask::isWork);
        StepRow row{.jobRank = JobRank::of(m_scan.capture()),
                    .device = device,
                    .window = TimeRange{busy.front().begin, busy.back().end}};
        addFigures(row, tasks, m_pipelineCalls);
        if (const std::optional<Nanos> start = firstOperatorStart(m_scan))
            row.preparing = std::max<Nanos>(0, busy.front().begin - *start);
        row.leadIn = row.preparing;
        m_rows.push_back(row);
    }

    /// Where two windows would overlap, the earlier step gets the tasks.
    void addSteps(MaybeNumber device, std::span<const DeviceTask> tasks)
    {
        const LaunchedTimes launched =
            m_isCutOnDevice ? LaunchedTimes(m_spans.size()) : launchedTimes(m_scan, tasks, m_spans, m_isCutByRange);
        const bool hasLinks = std::ranges::any_of(launched, [](const auto& time) { return time.has_value(); });

        std::vector<StepRow> rows;
        std::vector<std::optional<TimeRange>> work;
        Nanos previousEnd = 0;
        for (std::size_t index = 0; index < m_spans.size(); ++index) {
            const StepSpan& span = m_spans[index];
            const TimeRange own = launched[index].value_or(span.time);
            const Nanos begin = std::max(own.begin, previousEnd);
            previousEnd = std::max({begin, own.end, span.time.end});

            StepRow row{.jobRank = JobRank::of(m_scan.capture()),
                        .device = device,
                        .step = span.number,
                        .window = TimeRange{begin, previousEnd}};
            if (!span.isOnDevice)
                row.host = span.time;
            const std::optional<TimeRange> busy = addFigures(row, tasksStartingIn(tasks, *row.window), m_pipelineCalls);
            if (busy && hasLinks)
                row.preparing = std::max<Nanos>(0, busy->begin - span.time.begin);
            rows.push_back(row);
            work.push_back(busy);
        }

        addGaps(rows, work, tasks);
        m_rows.insert(m_rows.end(), rows.begin(), rows.end());
    }

    /// A gap belongs to the step in which it starts. Where step numbers skip, the profiler has paused, not the device.
    void addGaps(std::span<StepRow> rows, std::span<const std::optional<TimeRange>> work,
                 std::span<const DeviceTask> tasks) const
    {
        Nanos busyUntil = 0;
        Nanos countedUntil = 0;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            StepRow& row = rows[index];
            const std::optional<TimeRange>& busy = work[index];
            if (!busy)
                continue;

            if (row.preparing)
                row.leadIn = std::clamp<Nanos>(busy->begin - countedUntil, 0, *row.preparing);
            busyUntil = std::max(busyUntil, busy->end);
            countedUntil = busyUntil;
            if (const std::optional<Nanos> next = nextWorkAfter(rows.subspan(index), tasks)) {
                countedUntil = std::max(busyUntil, *next);
                addGapAfter(row, {busyUntil, countedUntil});
            }
        }
    }

    /// The start of the work after that of the first row, if the recording runs on without a pause up to there.
    std::optional<Nanos> nextWorkAfter(std::span<const StepRow> rows, std::span<const DeviceTask> tasks) const
    {
        const auto windowOf = [&](std::size_t index) { return rows[index].window.value_or(TimeRange()); };
        const std::optional<Nanos> next = firstWorkFrom(tasks, windowOf(0).end);
        for (std::size_t later = 1; next && later < rows.size(); ++later) {
            if (rows[later].step.value_or(0) - 1 != rows[later - 1].step)
                break;
            if (*next >= windowOf(later).end)
                continue;
            const bool liesBetweenRanges = m_isCutByRange && *next < windowOf(later).begin;
            return liesBetweenRanges ? std::nullopt : next;
        }
        return std::nullopt;
    }

    CaptureScan& m_scan;
    bool m_isCutByRange;
    std::vector<StepSpan> m_spans;
    NameMeanings<PipelineCall> m_pipelineCalls{m_scan, pipelineCallNamed};
    bool m_isCutOnDevice = false;
    std::vector<StepRow> m_rows;
};

} // namespace

std::vector<StepRow> readCaptureSteps(CaptureScan& scan, const std::string& rangeName)
{
    return CaptureSteps(scan, rangeName).read();
}

} // namespace faultline::performance
