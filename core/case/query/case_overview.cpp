#include "core/case/query/case_overview.h"

#include "core/base/statistics.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <unordered_map>

namespace faultline::inline cases {
namespace {

constexpr std::size_t capturesInOverview = 16;

std::optional<CaseOverview::Side> sideOf(Layer layer)
{
    if (layer == Layer::Hardware)
        return CaseOverview::Device;
    if (layer == Layer::Communication)
        return CaseOverview::Communication;
    if (layer == Layer::Python || layer == Layer::Cann || layer == Layer::Process)
        return CaseOverview::Host;
    return std::nullopt;
}

/// Adds the share of each bin that the row covers. `whole` is on the capture's own clock.
void addBusyShares(const Case& source, CaptureId capture, const Row& row, TimeRange whole, std::vector<double>& shares)
{
    const auto bins = static_cast<double>(shares.size());
    const double binLength = static_cast<double>(std::max<Nanos>(whole.length(), 1)) / bins;
    const auto binOf = [&](Nanos time) {
        return std::clamp(static_cast<double>(time - whole.begin) / binLength, 0.0, bins);
    };

    const Level& level = row.levels[row.levelFor(binLength)];
    for (const BlockSpan& span : level.blocks) {
        const auto block = source.block<BarBlock>({capture, level.part, span.number});
        for (const Bar& bar : block->bars) {
            const double from = binOf(bar.start);
            const double to = binOf(bar.end);
            for (auto bin = static_cast<std::size_t>(from); static_cast<double>(bin) < to; ++bin)
                shares[bin] += std::min(to, static_cast<double>(bin + 1)) - std::max(from, static_cast<double>(bin));
        }
    }
}

void addActivity(const Case& source, const ClockOffsets& offsets, CaseOverview& overview, const Progress& progress)
{
    const std::vector<Capture>& captures = source.captures();
    const std::size_t sampled = std::min(captures.size(), capturesInOverview);
    std::array<int, 3> rows{};
    for (std::size_t i = 0; i < sampled; ++i) {
        progress.throwIfCancelled();
        const Capture& capture = captures[i * captures.size() / sampled];
        for (const Activity& activity : capture.index.activities) {
            if (const auto side = sideOf(activity.layer)) {
                overview.busy.at(*side).resize(CaseOverview::bins);
                addBusyShares(source, capture.id, activity.row, offsets.raw(capture.id, overview.time),
                              overview.busy.at(*side));
                ++rows.at(*side);
            }
        }
    }

    for (std::size_t side = 0; side < rows.size(); ++side) {
        for (double& share : overview.busy.at(side))
            share = std::min(1.0, share / rows.at(side));
    }
}

/// A rank's part in a step.
struct RankStep {
    TimeRange time;
    CaptureId capture = 0;
};

Nanos lengthOfStep(const RankStep& step)
{
    return step.time.length();
}

/// `ranks` is sorted by start. The middle one places the bar, so that one rank that is moved leaves the strip as it is.
StepBar barOfStep(std::int64_t number, std::span<const RankStep> ranks)
{
    const Nanos sum = std::transform_reduce(ranks.begin(), ranks.end(), Nanos{0}, std::plus(), lengthOfStep);
    return {.number = number,
            .time = ranks[ranks.size() / 2].time,
            .stepTime = sum / std::ssize(ranks),
            .slowest = std::ranges::max(ranks, {}, lengthOfStep).capture};
}

/// Steps of one number that do not overlap belong to different runs.
void addBarsOfNumber(std::int64_t number, std::vector<RankStep>& steps, std::vector<StepBar>& bars)
{
    std::ranges::sort(steps, {}, [](const RankStep& step) { return std::pair(step.time.begin, step.capture); });
    for (auto first = steps.begin(); first != steps.end();) {
        auto last = first;
        for (TimeRange reach = first->time; last != steps.end() && reach.touches(last->time); ++last)
            reach = reach.united(last->time);
        bars.push_back(barOfStep(number, {first, last}));
        first = last;
    }
}

std::vector<StepBar> stepBarsOf(const Case& source, const ClockOffsets& offsets)
{
    std::unordered_map<std::int64_t, std::vector<RankStep>> byNumber;
    for (const Capture& capture : source.captures()) {
        const Nanos offset = offsets.of(capture.id);
        for (const Step& step : capture.steps)
            byNumber[step.number].push_back({{step.time.begin + offset, step.time.end + offset}, capture.id});
    }

    std::vector<StepBar> bars;
    for (auto& [number, steps] : byNumber)
        addBarsOfNumber(number, steps, bars);
    std::ranges::sort(bars, {}, [](const StepBar& step) { return std::pair(step.time.begin, step.number); });
    return bars;
}

} // namespace

TimeRange shownTimeOf(const Case& source, const ClockOffsets& offsets)
{
    std::optional<TimeRange> whole;
    for (const Capture& capture : source.captures()) {
        if (capture.time) {
            const TimeRange time = offsets.shown(capture.id, *capture.time);
            whole = time.united(whole.value_or(time));
        }
    }
    return whole.value_or(TimeRange());
}

CaseOverview overviewOf(const Case& source, const ClockOffsets& offsets, const Progress& progress)
{
    CaseOverview overview{.time = shownTimeOf(source, offsets), .steps = stepBarsOf(source, offsets)};
    addActivity(source, offsets, overview, progress);
    judgeSteps(overview);
    return overview;
}

void judgeSteps(CaseOverview& overview)
{

    std::vector<Nanos> lengths;
    std::ranges::transform(overview.steps, std::back_inserter(lengths), &StepBar::stepTime);
    overview.medianStep = statisticsOf(std::move(lengths)).value_or(DurationStatistics()).p50;
    for (StepBar& step : overview.steps)
        step.isOutlier = overview.steps.size() > 2 && step.stepTime > overview.medianStep + overview.medianStep / 5;
}

} // namespace faultline::inline cases
