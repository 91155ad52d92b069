#include "core/precision/curves/compare_curves.h"

#include "core/base/units.h"
#include "core/precision/curves/curve_checks.h"
#include "core/precision/curves/curve_plots.h"

#include <algorithm>
#include <cmath>

namespace faultline::precision {

namespace {

// The limits of MindFormers' precision guide.
constexpr double firstAbsoluteLimit = 0.005;
constexpr double firstRelativeLimit = 0.005;
constexpr double meanAbsoluteLimit = 0.01;
constexpr double meanRelativeLimit = 0.01;
constexpr double gradientLimit = 0.1;
constexpr double everyStepLimit = 0.02; ///< Of MindSpeed-LLM's own tests.

std::string percentText(double share)
{
    return metricText(share * 100) + '%';
}

void addStepError(CurveError& error, const CurvePoint& base, double value)
{
    const double absolute = std::abs(value - base.value);
    if (error.commonSteps++ == 0) {
        error.firstStep = base.step;
        error.firstAbsolute = absolute;
        error.firstRelative = absolute == 0 ? 0 : absolute / std::abs(base.value);
    }
    error.meanAbsolute += absolute;
    if (base.value == 0)
        return;

    const double relative = absolute / std::abs(base.value);
    error.meanRelative += relative;
    error.largestRelative = std::max(error.largestRelative, relative);
    error.relative.push_back({.step = base.step, .value = relative * 100});
    if (relative > 0.01 && !error.firstAboveOnePercent)
        error.firstAboveOnePercent = base.step;
}

CurveError errorBetween(const Series& base, const Series& changed)
{
    CurveError error;
    for (const CurvePoint& point : base.points) {
        const CurvePoint* other = changed.at(point.step);
        if (!other)
            continue;
        if (std::isfinite(point.value) && std::isfinite(other->value))
            addStepError(error, point, other->value);
        else if (std::isfinite(point.value) != std::isfinite(other->value) && !error.firstNanOnOneSide)
            error.firstNanOnOneSide = point.step;
    }
    error.meanAbsolute /= static_cast<double>(std::max<std::int64_t>(1, error.commonSteps));
    error.meanRelative /= static_cast<double>(std::max<std::size_t>(1, error.relative.size()));
    return error;
}

/// A job that is resumed often writes a new log. One that takes up the steps of another, and goes further, continues
/// it.
void addContinuations(TrainingRun& run, const CaseCurves& curves, const std::string& series)
{
    std::vector<const TrainingRun*> others;
    for (const TrainingRun& other : curves.runs) {
        if (!other.of(series).points.empty())
            others.push_back(&other);
    }
    const auto firstOf = [&series](const TrainingRun* one) { return one->of(series).points.front().step; };
    std::ranges::stable_sort(others, {}, firstOf);
    for (const TrainingRun* other : others) {
        const std::vector<CurvePoint>& own = run.of(series).points;
        const bool beginsLater = firstOf(other) > own.front().step + (own.back().step - own.front().step) / 4;
        if (!beginsLater || other->of(series).points.back().step <= own.back().step)
            continue;
        for (const auto& [name, further] : other->series) {
            std::vector<CurvePoint>& points = run.series[name].points;
            std::erase_if(points,
                          [&further](const CurvePoint& point) { return point.step >= further.points.front().step; });
            std::ranges::copy(further.points, std::back_inserter(points));
        }
        run.name += " + " + other->name;
    }
}

/// The longest of those that begin first, with the runs that continue it.
TrainingRun runToCompare(const CaseCurves& curves, const std::string& series, const Message& side)
{
    std::optional<TrainingRun> longest;
    for (const TrainingRun& run : curves.runs) {
        const std::size_t count = longest ? longest->of(series).points.size() : 0;
        if (run.of(series).points.empty() ||
            (longest && run.of(series).points.size() <= count &&
             run.of(series).points.front().step >= longest->of(series).points.front().step))
            continue;
        TrainingRun whole = run;
        addContinuations(whole, curves, series);
        if (whole.of(series).points.size() > count)
            longest = std::move(whole);
    }
    if (!longest)
        throw Error(msg("There is no verdict: %1 has no series named %2. `faultline curves --by series` lists those "
                        "that it has.")
                        .with(side, series));
    return std::move(*longest);
}

/// Megatron prints no loss for a step that it skips. A run that ends in many such steps has stopped learning.
std::optional<std::int64_t> firstOfLastSkips(const TrainingRun& run, const Series& ofOther, const std::string& series)
{
    constexpr std::ptrdiff_t leastSkips = 10;
    const std::vector<CurvePoint>& skips = run.of(seriesName::skipped).points;
    const auto first = std::ranges::upper_bound(skips, run.of(series).points.back().step, {}, &CurvePoint::step);
    return skips.end() - first >= leastSkips && first->value > 0 && ofOther.at(first->step) ? std::optional(first->step)
                                                                                            : std::nullopt;
}

void refuseWithoutGrounds(const TrainingRun& base, const TrainingRun& changed, const std::string& series,
                          const CurveError& error)
{
    constexpr std::int64_t fewestSteps = 10;
    const std::vector<CurvePoint>& ofBase = base.of(series).points;
    const std::vector<CurvePoint>& ofChanged = changed.of(series).points;
    if (base.areStepsCounted != changed.areStepsCounted)
        throw Error(
            msg("There is no verdict: %1 gives no steps, so its points cannot be paired. Give its trainer_state.json.")
                .with(base.areStepsCounted ? base.name : changed.name));
    const bool areTooFew =
        error.commonSteps < fewestSteps && error.commonSteps * 2 < std::max(std::ssize(ofBase), std::ssize(ofChanged));
    if (areTooFew && !error.firstNanOnOneSide && error.firstRelative < firstRelativeLimit)
        throw Error(msg("There is no verdict: the runs have too few steps in common (%1). The base has steps %2 to %3, "
                        "and the new run %4 to %5.")
                        .with(error.commonSteps, ofBase.front().step, ofBase.back().step, ofChanged.front().step,
                              ofChanged.back().step));
}

/// The mean hides an error that grows late. Empty unless that of the last tenth is above 2% and twice the mean.
Message describeLateDrift(const CurveError& error)
{
    const std::span<const CurvePoint> all = error.relative;
    const double late = medianOfPoints(all.last(all.size() / 10)) / 100;
    return late > everyStepLimit && late > 2 * error.meanRelative
               ? msg("But they drift apart: near the end, the error is %1.").with(percentText(late))
               : Message();
}

void addRule(FileComparison& result, const std::string& id, const Message& rule, const Message& measured,
             bool hasPassed, bool decides)
{
    result.table.rows.push_back({{id, rule, measured, flagCell(hasPassed), flagCell(decides)}});
    if (decides)
        result.cases.push_back({id, hasPassed ? std::nullopt : std::optional(msg("%1: %2").with(rule, measured))});
}

Message bothErrors(double absolute, double absoluteLimit, double relative, double relativeLimit)
{
    Message figures = msg("absolute %1, relative %2").with(metricText(absolute), percentText(relative));
    if ((absolute < absoluteLimit) == (relative < relativeLimit))
        return figures;
    return (absolute < absoluteLimit ? msg("%1; only the absolute error passes")
                                     : msg("%1; only the relative error passes"))
        .with(figures);
}

FileComparison judgeCurves(const CurveError& error, const CurveError& ofGradients,
                           const std::optional<CurveError>& spread)
{
    FileComparison result{{{{"id", msg("Id")},
                            {"rule", msg("Rule")},
                            {"measured", msg("Measured")},
                            {"passed", msg("Passed"), ColumnType::Flag},
                            {"decides", msg("Decides"), ColumnType::Flag}}}};
    addRule(result, "first_step", msg("First step: under 0.005 or under 0.5%"),
            bothErrors(error.firstAbsolute, firstAbsoluteLimit, error.firstRelative, firstRelativeLimit),
            error.firstAbsolute < firstAbsoluteLimit || error.firstRelative < firstRelativeLimit, true);

    const bool isWithinSpread = spread && error.meanRelative <= spread->meanRelative;
    const bool isMeanSmall = error.meanAbsolute < meanAbsoluteLimit || error.meanRelative < meanRelativeLimit;
    addRule(result, "mean", msg("Mean: under 0.01 or under 1%"),
            bothErrors(error.meanAbsolute, meanAbsoluteLimit, error.meanRelative, meanRelativeLimit), isMeanSmall,
            isMeanSmall || !isWithinSpread);
    if (spread)
        addRule(result, "spread", msg("Mean: no more than between the two baselines"),
                msg("%1 against %2").with(percentText(error.meanRelative), percentText(spread->meanRelative)),
                isWithinSpread, isWithinSpread && !isMeanSmall);
    addRule(result, "finite", msg("NaN only where the other run has it"),
            error.firstNanOnOneSide ? msg("Step #%1").with(*error.firstNanOnOneSide) : msg("none"),
            !error.firstNanOnOneSide, true);
    addRule(result, "every_step", msg("Every step: within 2%"),
            msg("at most %1").with(percentText(error.largestRelative)), error.largestRelative <= everyStepLimit, false);
    if (!ofGradients.relative.empty())
        addRule(result, "gradient_norm", msg("Gradient norm: mean within 10%"),
                verbatim(percentText(ofGradients.meanRelative)), ofGradients.meanRelative <= gradientLimit, false);
    return result;
}

Message describeDifference(const CurveError& error, const FileComparison& result)
{
    if (result.cases.front().failure && error.firstStep <= 1)
        return msg("The first step differs already, so look at the weights, the data and the forward pass. Dump step "
                   "%1 in both runs, and compare the dumps.")
            .with(error.firstStep);
    if (result.cases.front().failure)
        return msg("They differ at step %1, the first that both have logged. Log every step, to learn whether the very "
                   "first agrees.")
            .with(error.firstStep);
    const std::optional<std::int64_t> step =
        error.firstNanOnOneSide && !(error.firstAboveOnePercent && error.firstAboveOnePercent < error.firstNanOnOneSide)
            ? error.firstNanOnOneSide
            : error.firstAboveOnePercent;
    if (result.hasPassed() || !step)
        return error.firstAboveOnePercent
                   ? msg("The error first exceeds 1% at step %1.").with(*error.firstAboveOnePercent)
                   : msg("No step differs by over 1%.");
    return msg("The first step agrees and later ones do not, so look at the backward pass and the optimizer. Dump step "
               "%1 in both runs, and compare the dumps.")
        .with(*step);
}

/// The rules take the base for right, which it need not be.
std::optional<Message> describeDivergence(const TrainingRun& run, const Message& pattern)
{
    const std::vector<NumberFinding> findings = checkRun(run);
    const auto diverged = std::ranges::find(findings, "diverged", &NumberFinding::id);
    return diverged == findings.end() ? std::nullopt : std::optional(pattern.with(diverged->title));
}

/// Paths and ports differ by right.
std::optional<Message> describeArguments(const TrainingRun& base, const TrainingRun& changed)
{
    constexpr std::size_t maxNamed = 12;
    std::vector<Message> differences;
    for (const auto& [name, value] : base.arguments) {
        const auto other = changed.arguments.find(name);
        const bool isOfOutput =
            name.ends_with("_dir") || name == "save" || name.ends_with("rank") || name.ends_with("_port");
        if (other != changed.arguments.end() && other->second != value && !isOfOutput)
            differences.push_back(verbatim(name + ": " + value + " → " + other->second));
    }
    if (differences.empty())
        return base.arguments.empty() || changed.arguments.empty()
                   ? std::nullopt
                   : std::optional(msg("The arguments that both logs list are equal."));
    const std::size_t count = differences.size();
    differences.resize(std::min(count, maxNamed));
    return msg("Arguments that differ (%1): %2").with(count, joined(differences, "; "));
}

std::vector<Message> caveatsOn(const ComparedCurves& sides, const TrainingRun& base, const TrainingRun& changed,
                               const CurveError& error)
{
    constexpr std::int64_t stepsOfGuide = 1000;
    std::vector<Message> caveats;
    if (sides.base.runs.size() > 1 || sides.changed.runs.size() > 1)
        caveats.push_back(msg("Of several runs, the longest are compared: %1 and %2.").with(base.name, changed.name));
    if (base.areStepsCounted || changed.areStepsCounted)
        caveats.push_back(msg("The logs give no steps, so their records are numbered. That is right only if both runs "
                              "log equally often."));
    const std::int64_t baseEnd = base.of(sides.series).points.back().step;
    const std::int64_t changedEnd = changed.of(sides.series).points.back().step;
    if (baseEnd != changedEnd)
        caveats.push_back(msg("The base ends at step %1, and the new run at step %2.").with(baseEnd, changedEnd));
    if (std::min(baseEnd, changedEnd) - error.firstStep + 1 < stepsOfGuide)
        caveats.push_back(msg("The vendor's guide asks for 1,000 steps or more."));
    return caveats;
}

} // namespace

CurveComparison compareCurves(const ComparedCurves& sides)
{
    using document::Tone;
    const TrainingRun base = runToCompare(sides.base, sides.series, msg("the base"));
    const TrainingRun changed = runToCompare(sides.changed, sides.series, msg("the new run"));
    const Series& ofBase = base.of(sides.series);
    const Series& ofChanged = changed.of(sides.series);
    CurveComparison comparison{.error = errorBetween(ofBase, ofChanged)};
    CurveError& error = comparison.error;
    if (!error.firstNanOnOneSide)
        error.firstNanOnOneSide = firstOfLastSkips(changed, ofBase, sides.series);
    refuseWithoutGrounds(base, changed, sides.series, error);

    std::optional<CurveError> spread;
    if (sides.secondBase)
        spread = errorBetween(
            ofBase, runToCompare(*sides.secondBase, sides.series, msg("the second baseline")).of(sides.series));
    comparison.result =
        judgeCurves(error, errorBetween(base.of(seriesName::gradNorm), changed.of(seriesName::gradNorm)), spread);
    comparison.isAligned = comparison.result.hasPassed();
    comparison.result.headline =
        (comparison.isAligned ? msg("The runs agree over %1 common steps: the mean error is %2, or %3.")
                              : msg("The runs do not agree over %1 common steps: the mean error is %2, or %3."))
            .with(formatCount(error.commonSteps), metricText(error.meanAbsolute), percentText(error.meanRelative));
    if (const Message drift = describeLateDrift(error); comparison.isAligned && !drift.empty())
        comparison.result.headline = joined({comparison.result.headline, drift}, " ");
    if (error.firstNanOnOneSide)
        comparison.result.headline = msg("The runs do not agree: at step %1, only one of them has a finite value.")
                                         .with(*error.firstNanOnOneSide);

    comparison.remarks = {describeDifference(error, comparison.result)};
    if (const std::optional<Message> divergence = describeDivergence(base, msg("The base itself went wrong: %1.")))
        comparison.remarks.push_back(*divergence);
    if (const std::optional<Message> divergence = describeDivergence(changed, msg("The new run went wrong: %1.")))
        comparison.remarks.push_back(*divergence);
    if (const std::optional<Message> arguments = describeArguments(base, changed))
        comparison.remarks.push_back(*arguments);
    std::ranges::move(caveatsOn(sides, base, changed, error), std::back_inserter(comparison.remarks));

    comparison.plots = {{.title = titleOfSeries(sides.series),
                         .lines = {lineOfPoints(ofBase.points, msg("Base"), Tone::Quiet),
                                   lineOfPoints(ofChanged.points, msg("New"), Tone::Neutral)}},
                        {.title = msg("Relative error in per cent"),
                         .lines = {lineOfPoints(error.relative, spread ? msg("New") : Message(), Tone::Slower)}}};
    if (spread)
        comparison.plots.back().lines.push_back(lineOfPoints(spread->relative, msg("Second baseline"), Tone::Quiet));
    if (error.firstAboveOnePercent)
        comparison.plots.back().marks = {{.step = static_cast<double>(*error.firstAboveOnePercent),
                                          .label = msg("The first step above 1%"),
                                          .tone = Tone::Warning}};
    return comparison;
}

} // namespace faultline::precision
