#include "core/precision/curves/training_run.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace faultline::precision {

namespace {

constexpr std::size_t maxSeriesOfRun = 2000;

/// The common name of a key in lower case, and the factor to its unit.
const std::map<std::string, std::pair<std::string, double>>& commonSeries()
{
    static const auto names = [] {
        std::map<std::string, std::pair<std::string, double>> all;
        const auto add = [&all](const char* name, double factor, std::initializer_list<const char*> keys) {
            for (const char* key : keys)
                all[key] = {name, factor};
        };
        add(seriesName::loss, 1,
            {"loss", "lm loss", "lm-loss", "train/loss", "loss/train", "train/samples/train_loss", "actor/pg_loss"});
        add(seriesName::gradNorm, 1,
            {"grad norm", "grad-norm", "grad_norm", "global_norm", "train/grad_norm", "actor/grad_norm"});
        add(seriesName::lossScale, 1, {"loss scale", "loss-scale", "loss_scale", "train/samples/loss_scale"});
        add(seriesName::learningRate, 1,
            {"learning rate", "learning-rate", "learning_rate", "lr", "train/learning_rate", "train/lr",
             "train/samples/lr", "actor/lr"});
        add(seriesName::stepTime, 1,
            {"iteration-time", "elapsed time per iteration (s)", "timing_s/step", "perf/time_per_step"});
        add(seriesName::stepTime, 0.001, {"elapsed time per iteration (ms)", "per_step_time", "time"});
        add(seriesName::skipped, 1, {"number of skipped iterations", "overflow cond"});
        return all;
    }();
    return names;
}

} // namespace

const CurvePoint* Series::at(std::int64_t step) const
{
    const auto found = std::ranges::lower_bound(points, step, {}, &CurvePoint::step);
    return found != points.end() && found->step == step ? &*found : nullptr;
}

const Series& TrainingRun::of(const std::string& seriesName) const
{
    static const Series none;
    const auto found = series.find(seriesName);
    return found == series.end() ? none : found->second;
}

std::optional<std::int64_t> TrainingRun::stepAtLine(std::int64_t line) const
{
    const std::vector<CurvePoint>& points = of(seriesName::loss).points;
    const auto next = std::ranges::upper_bound(points, line, {}, &CurvePoint::line);
    return next == points.begin() ? std::nullopt : std::optional(std::prev(next)->step);
}

RunBuilder::Target RunBuilder::targetOf(const std::string& key)
{
    if (key.ends_with(" vs samples") || run.series.size() >= maxSeriesOfRun)
        return {};

    // Of two keys for one series, the first is that series.
    const auto common = commonSeries().find(lowerCase(key));
    const bool isRespelled = common != commonSeries().end() &&
                             (!run.series.contains(common->second.first) || common->first.starts_with("lm"));
    if (isRespelled)
        return {&run.series[common->second.first], common->second.second};
    return run.series.contains(key) ? Target() : Target{&run.series[key]};
}

void RunBuilder::add(std::string_view key, CurvePoint point)
{
    m_key = key;
    auto known = m_targets.find(m_key);
    if (known == m_targets.end() && run.series.size() >= maxSeriesOfRun)
        return;
    if (known == m_targets.end())
        known = m_targets.emplace(m_key, targetOf(m_key)).first;
    if (!known->second.series)
        return;

    Series& series = *known->second.series;
    std::vector<CurvePoint>& points = series.points;
    const bool mayBeEcho = std::exchange(known->second.attempt, m_attempt) == m_attempt;
    point.value *= known->second.factor;
    if (!points.empty() && point.step <= points.back().step) {
        // Several processes print each step, and one of them may be a step behind.
        const auto first = std::ranges::lower_bound(points, point.step, {}, &CurvePoint::step);
        if (mayBeEcho && first->step == point.step && points.end() - first <= 2) {
            *first = std::isfinite(first->value) && !std::isfinite(point.value) ? point : *first;
            return;
        }
        series.replaced.emplace_back(first, points.end());
        points.erase(first, points.end());
    }
    points.push_back(point);
}

std::optional<double> parseMetric(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with("np.") || text.starts_with("tensor("))
        text.remove_prefix(text.find('(') + 1);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("[+'\" ")));
    if (text == "True" || text == "False")
        return text == "True" ? 1 : 0;

    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string_view rest = trimmed(text.substr(static_cast<std::size_t>(end - text.data())));
    const bool endsWell = rest.empty() || rest == "ms" || contains("]),'\"T", rest.substr(0, 1)) ||
                          (rest.starts_with('/') && rest.ends_with(']'));
    return error == std::errc() && endsWell ? std::optional(value) : std::nullopt;
}

std::string metricText(double value)
{
    constexpr double largestInFull = 1e7;
    if (std::isnan(value))
        return "NaN";
    return std::abs(value) >= 1000 && std::abs(value) < largestInFull ? fmt::format("{:.0f}", value)
                                                                      : fmt::format("{:.4g}", value);
}

double medianOfValues(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double medianOfPoints(std::span<const CurvePoint> points)
{
    std::vector<double> values;
    values.reserve(points.size());
    for (const CurvePoint& point : points) {
        if (std::isfinite(point.value))
            values.push_back(point.value);
    }
    return medianOfValues(std::move(values));
}

} // namespace faultline::precision
