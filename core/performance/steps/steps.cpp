#include "core/performance/steps/steps.h"

#include "core/case/blocks/summary.h"
#include "core/performance/steps/capture_steps.h"
#include "core/performance/steps/profilers_steps.h"

#include <iterator>
#include <utility>

namespace faultline::performance {

namespace {

void addStepTime(StepRow& row)
{
    row.stepTime = row.deviceSpan();
    const Nanos busy = row.computing.value_or(0) + row.notOverlapped.value_or(0);
    if (row.host && row.host->length() >= busy)
        row.stepTime = row.host->length();
    if (row.stepTime && row.computing && row.notOverlapped)
        row.idle = *row.stepTime - busy;
}

/// A rank that has only rare steps keeps them as its usual ones.
void markRareSteps(const Runs& runs, std::vector<StepRow>& rows)
{
    std::map<std::size_t, std::set<JobRank>> ranksOfRuns;
    std::map<std::pair<std::size_t, MaybeNumber>, std::set<JobRank>> ranksOfSteps;
    for (const StepRow& row : rows) {
        ranksOfRuns[runs.of(row.jobRank)].insert(row.jobRank);
        ranksOfSteps[{runs.of(row.jobRank), row.step}].insert(row.jobRank);
    }

    std::set<JobRank> withUsualSteps;
    for (StepRow& row : rows) {
        const std::size_t run = runs.of(row.jobRank);
        row.isRare = ranksOfSteps[{run, row.step}].size() * 2 <= ranksOfRuns[run].size();
        if (!row.isRare)
            withUsualSteps.insert(row.jobRank);
    }
    for (StepRow& row : rows)
        row.isRare = row.isRare && withUsualSteps.contains(row.jobRank);
}

void finishRows(const Case& source, const Runs& runs, StepBreakdown& steps)
{
    std::ranges::for_each(steps.profilersRows, addStepTime);
    for (StepRow& row : steps.rows) {
        addStepTime(row);
        const std::optional<CaptureId> capture = row.jobRank.capture;
        const bool hasCutTrace = capture && source.capture(*capture).properties.contains(cutTraceProperty);
        row.isCut = !row.isProfilers && (hasCutTrace || steps.cutShort.contains(row.jobRank));
    }
    markRareSteps(runs, steps.rows);
}

} // namespace

std::optional<Nanos> StepRow::deviceSpan() const
{
    return computing && notOverlapped && free ? std::optional(*computing + *notOverlapped + *free) : std::nullopt;
}

std::optional<TimeRange> StepRow::time() const
{
    if (host && window)
        return host->united(*window);
    return host ? host : window;
}

std::optional<TimeRange> StepRow::timeWithGap() const
{
    const std::optional<TimeRange> own = time();
    return own && gapAfter ? own->united(*gapAfter) : own;
}

std::span<const StepRow> StepBreakdown::rowsOf(const JobRank& jobRank) const
{
    const auto own = std::ranges::equal_range(rows, jobRank, {}, &StepRow::jobRank);
    return {own.begin(), own.end()};
}

std::span<const StepRow> StepBreakdown::wholeRowsOf(const JobRank& jobRank) const
{
    const auto theirs = std::ranges::equal_range(profilersRows, jobRank, {}, &StepRow::jobRank);
    return cutShort.contains(jobRank) ? std::span(theirs.begin(), theirs.end()) : rowsOf(jobRank);
}

Nanos StepBreakdown::timeOf(const JobRank& jobRank) const
{
    std::vector<TimeRange> times;
    std::map<MaybeNumber, Nanos> spansOfDevices;
    for (const StepRow& row : wholeRowsOf(jobRank)) {
        if (const std::optional<TimeRange> time = row.timeWithGap())
            times.push_back(*time);
        else
            spansOfDevices[row.device] += row.deviceSpan().value_or(0);
    }

    Nanos time = totalLength(unionOf(std::move(times)));
    for (const auto& [device, span] : spansOfDevices)
        time = std::max(time, span);
    return time;
}

StepBreakdown breakDownSteps(const Case& source, const Runs& runs, const std::string& rangeName, Progress& progress)
{
    progress.setActivity(msg("Breaking down the steps"));
    StepBreakdown steps;
    const auto read = [&](CaptureScan& scan) { return readCaptureSteps(scan, rangeName); };
    std::vector<std::vector<StepRow>> ofCaptures = mapCaptures(source, Scope().capturesOf(source), progress, read);
    std::size_t rowCount = 0;
    for (const std::vector<StepRow>& rows : ofCaptures)
        rowCount += rows.size();
    steps.rows.reserve(rowCount);
    for (std::vector<StepRow>& rows : ofCaptures)
        std::ranges::copy(std::exchange(rows, {}), std::back_inserter(steps.rows));

    if (rangeName.empty()) {
        addProfilersSteps(source, runs, steps);
    } else if (steps.rows.empty()) {
        throw Error(
            msg("The case has no MSTX range named %1. The command ranges lists those that it has.").with(rangeName));
    }

    std::ranges::stable_sort(steps.rows, {}, &StepRow::jobRank);
    finishRows(source, runs, steps);
    noteWhatIsMissing(source, runs, steps);
    return steps;
}

const StepRow* stepAt(std::span<const StepRow> rows, MaybeNumber device, Nanos time)
{
    const auto windowOf = [](const StepRow& row) { return row.window.value_or(row.host.value_or(TimeRange())); };
    if (!rows.empty() && rows.front().device == rows.back().device)
        device = rows.front().device;

    const auto next = std::ranges::upper_bound(rows, std::pair(device, time), {}, [&](const StepRow& row) {
        return std::pair(row.device, windowOf(row).begin);
    });
    if (next == rows.begin())
        return nullptr;
    const StepRow& row = *std::prev(next);
    return row.device == device && time < windowOf(row).end ? &row : nullptr;
}

const StepBreakdown& stepsOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<StepBreakdown>(
        progress, [&] { return breakDownSteps(openCase.source(), openCase.runs(), {}, progress); });
}

std::optional<TimeRange> stepTimeOnDevice(const OpenCase& openCase, const Capture& capture, const Scope& scope,
                                          Progress& progress)
{
    if (!scope.step)
        return TimeRange::everything();

    std::optional<TimeRange> time;
    for (const StepRow& row : stepsOf(openCase, progress).rowsOf(JobRank::of(capture))) {
        if (row.step == scope.step && row.window)
            time = row.window->united(time.value_or(*row.window));
    }
    if (!time)
        return std::nullopt;
    return TimeRange{time->begin, time->end - 1};
}

std::optional<TimeRange> stepTimeOnHost(const Capture& capture, const Scope& scope)
{
    if (!scope.step)
        return TimeRange::everything();

    const auto step = std::ranges::find(capture.steps, *scope.step, &Step::number);
    if (step == capture.steps.end())
        return std::nullopt;
    return TimeRange{step->time.begin, step->time.end - 1};
}

} // namespace faultline::performance
