#include "core/performance/pipeline/schedule.h"

#include "core/base/re2.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/device/device_tasks.h"
#include "core/performance/device/job_traits.h"
#include "core/performance/pipeline/stages.h"

namespace faultline::performance {

namespace {

// The sends and receives of a rank cut its kernels into stretches. A stretch is a forward pass up to its first
// backward kernel, and a backward pass from there. What follows the last pass is the update of the weights.

enum class SpanKind : std::uint8_t { Forward, Backward, Waiting, Other };

struct ScheduleSpan {
    SpanKind kind = SpanKind::Other;
    TimeRange time;
};

enum class KernelPart : std::uint8_t { Other, OfLoss, Backward };

KernelPart partOfKernelNamed(const std::string& name)
{
    static const RE2 ofLoss("Loss|CrossEntropy|ReduceSum|ReduceMean|RealDiv|_Log$", RE2::Latin1);
    if (isBackwardKernel(name))
        return KernelPart::Backward;
    return RE2::PartialMatch(name, ofLoss) ? KernelPart::OfLoss : KernelPart::Other;
}

void addStretch(std::span<const DeviceTask> kernels, NameMeanings<KernelPart>& partOf, std::vector<ScheduleSpan>& spans)
{
    if (kernels.empty())
        return;
    const auto isBackward = [&](const DeviceTask& kernel) { return partOf(kernel.name) == KernelPart::Backward; };
    const TimeRange whole{kernels.front().time.begin, kernels.back().time.end};
    const auto first = std::ranges::find_if(kernels, isBackward);
    if (first == kernels.end()) {
        spans.push_back({SpanKind::Forward, whole});
        return;
    }

    // A backward pass begins with matmuls, whose names do not tell. On the last stage, it begins where the loss ends.
    constexpr std::ptrdiff_t reachOfLoss = 60;
    const auto before = std::make_reverse_iterator(first);
    const auto farthest = before + std::min(reachOfLoss, first - kernels.begin());
    const auto loss = std::find_if(before, farthest,
                                   [&](const DeviceTask& kernel) { return partOf(kernel.name) == KernelPart::OfLoss; });

    constexpr Nanos leastPartOfForward = 8; // An eighth.
    const TimeRange backward{loss == farthest ? first->time.begin : loss->time.end,
                             std::ranges::find_if(kernels.rbegin(), kernels.rend(), isBackward)->time.end};
    const bool hasForward = backward.begin - whole.begin > backward.length() / leastPartOfForward;
    if (hasForward)
        spans.push_back({SpanKind::Forward, {whole.begin, backward.begin}});
    spans.push_back({SpanKind::Backward, {hasForward ? backward.begin : whole.begin, backward.end}});
    spans.push_back({SpanKind::Other, {backward.end, whole.end}});
}

std::vector<ScheduleSpan> spansOfStep(CaptureScan& scan, const StepRow& step, std::span<const Collective> collectives)
{
    const TimeRange window = step.window.value_or(TimeRange());
    std::vector<DeviceTask> kernels = readDeviceTasks(scan, window)[step.device];
    std::erase_if(kernels, [](const DeviceTask& task) { return task.kind != SliceKind::Kernel; });
    NameMeanings<KernelPart> partOf(scan, partOfKernelNamed);

    std::vector<ScheduleSpan> spans;
    Nanos from = window.begin;
    for (const Collective& transfer : collectives) {
        if (!transfer.isPointToPoint() || transfer.step != step.step)
            continue;
        addStretch(tasksStartingIn(kernels, {from, std::max(from, transfer.time.begin)}), partOf, spans);
        spans.push_back({SpanKind::Waiting, transfer.time});
        from = std::max(from, transfer.time.begin);
    }
    addStretch(tasksStartingIn(kernels, {from, std::max(from, window.end)}), partOf, spans);
    return spans;
}

/// A few kernels before the first receive are no micro-batch, nor is what comes after the last backward pass.
void markOtherWork(std::vector<ScheduleSpan>& spans)
{
    constexpr Nanos leastPartOfLongest = 10;
    const auto lastBackward = std::ranges::find(spans.rbegin(), spans.rend(), SpanKind::Backward, &ScheduleSpan::kind);
    const Nanos endOfPasses = lastBackward == spans.rend() ? latestTime : lastBackward->time.end;
    Nanos longest = 0;
    for (const ScheduleSpan& span : spans)
        longest =
            std::max(longest, span.kind == SpanKind::Forward && span.time.begin < endOfPasses ? span.time.length() : 0);
    for (ScheduleSpan& span : spans) {
        if (span.kind == SpanKind::Forward &&
            (span.time.begin >= endOfPasses || span.time.length() < longest / leastPartOfLongest))
            span.kind = SpanKind::Other;
    }
    std::erase_if(spans, [](const ScheduleSpan& span) { return span.time.length() <= 0; });
}

/// By stage. Without a chosen step, it is each rank's last usual one.
std::map<std::int64_t, const StepRow*> stepsToDraw(const Cluster& cluster, const StepBreakdown& steps,
                                                   const Scope& scope)
{
    std::map<std::int64_t, const StepRow*> chosen;
    for (const ClusterRank& rank : cluster.ranks) {
        const bool isAskedFor = (scope.rank || scope.capture) && scope.has(rank.step.jobRank);
        if (rank.run != cluster.mainRun || !rank.stage || (chosen.contains(*rank.stage) && !isAskedFor))
            continue;
        for (const StepRow& row : steps.rowsOf(rank.step.jobRank)) {
            if (row.window && !row.isProfilers && (scope.step ? row.step == scope.step : !row.isRare))
                chosen[*rank.stage] = &row;
        }
    }
    return chosen;
}

} // namespace

Table scheduleTable(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    const std::array kindNames = {msg("forward"), msg("backward"), msg("send or receive"), msg("other work")};
    Table table = tableByRank({{"stage", msg("Pipeline stage"), Identifier},
                               {"kind", msg("Kind")},
                               {"micro_batch", msg("Micro-batch"), Identifier,
                                msg("Counted from 1 by the passes between sends and receives. With interleaving, each "
                                    "part of the model counts.")},
                               {"ts", msg("Start"), Timestamp},
                               {"dur", msg("Duration"), Duration}});
    for (const auto& [stage, step] : stepsToDraw(clusterOf(openCase, progress), stepsOf(openCase, progress), scope)) {
        CaptureScan scan(openCase.source(), openCase.source().capture(step->jobRank.capture.value_or(0)), progress);
        std::vector<ScheduleSpan> spans =
            spansOfStep(scan, *step, communicationOf(openCase, progress).collectivesOf(step->jobRank));
        markOtherWork(spans);

        std::map<SpanKind, std::int64_t> counts;
        for (const ScheduleSpan& span : spans) {
            const Cell number = span.kind <= SpanKind::Backward ? Cell(++counts[span.kind]) : Cell();
            table.rows.push_back(rowOfRank(step->jobRank, {stage, kindNames.at(static_cast<std::size_t>(span.kind)),
                                                           number, span.time.begin, span.time.length()}));
            table.rows.back().time = {span.time, step->jobRank.capture};
        }
    }
    if (table.rows.empty())
        table.notes = {noPipelineNote()};
    return table;
}

} // namespace faultline::performance
