#include "core/precision/curves/curve_plots.h"

#include <algorithm>
#include <cmath>

namespace faultline::precision {

namespace {

document::StepPlot::Line smoothedLine(document::StepPlot::Line line)
{
    const double weight = std::clamp(100.0 / static_cast<double>(line.values.size() + 1), 0.002, 0.3);
    double mean = std::nan("");
    for (double& value : line.values) {
        if (!std::isfinite(value))
            continue;
        mean = std::isnan(mean) ? value : mean + weight * (value - mean);
        value = mean;
    }
    line.name = msg("Smoothed");
    line.tone = document::Tone::Warning;
    return line;
}

} // namespace

Message titleOfSeries(const std::string& name)
{
    static const std::map<std::string, Message> titles = {{seriesName::loss, msg("Loss")},
                                                          {seriesName::gradNorm, msg("Gradient norm")},
                                                          {seriesName::lossScale, msg("Loss scale")},
                                                          {seriesName::learningRate, msg("Learning rate")},
                                                          {seriesName::stepTime, msg("Step time in seconds")},
                                                          {seriesName::skipped, msg("Skipped steps")}};
    return titles.contains(name) ? titles.at(name) : verbatim(name);
}

std::vector<std::string> mainSeriesOf(const TrainingRun& run)
{
    constexpr std::size_t maxCount = 3;
    std::vector<std::string> names;
    for (const std::string name : {seriesName::loss, "critic/rewards/mean", seriesName::gradNorm, seriesName::lossScale,
                                   seriesName::learningRate, seriesName::stepTime, seriesName::skipped}) {
        const std::vector<CurvePoint>& points = run.of(name).points;
        const bool varies = std::ranges::any_of(
            points, [&points](const CurvePoint& point) { return point.value != points.front().value; });
        if (names.size() < maxCount && (varies || (name == seriesName::loss && !points.empty())))
            names.push_back(name);
    }
    return names;
}

document::StepPlot::Line lineOfPoints(std::span<const CurvePoint> points, const Message& name, document::Tone tone)
{
    document::StepPlot::Line line{.name = name, .tone = tone};
    for (const CurvePoint& point : points) {
        line.steps.push_back(static_cast<double>(point.step));
        line.values.push_back(std::isfinite(point.value) ? point.value : std::nan(""));
    }
    return line;
}

document::StepPlot plotOfSeries(const TrainingRun& run, const std::string& name,
                                std::span<const NumberFinding> findings, bool isSmoothed)
{
    using document::Tone;
    constexpr std::size_t maxAttempts = 20;
    const Series& series = run.of(name);
    document::StepPlot plot{.title = titleOfSeries(name), .lines = {lineOfPoints(series.points, {}, Tone::Neutral)}};
    for (const std::vector<CurvePoint>& lost :
         std::span(series.replaced).last(std::min(maxAttempts, series.replaced.size()))) {
        plot.lines.push_back(lineOfPoints(lost, plot.marks.empty() ? msg("Before a restart") : Message(), Tone::Quiet));
        plot.marks.push_back(
            {.step = static_cast<double>(lost.front().step), .label = msg("Restart"), .tone = Tone::Quiet});
    }
    if (isSmoothed)
        plot.lines.push_back(smoothedLine(plot.lines.front()));

    for (const NumberFinding& finding : findings) {
        if (finding.step && finding.run == run.name && finding.id != "restart" && finding.urgency != Urgency::Low)
            plot.marks.push_back({.step = static_cast<double>(*finding.step),
                                  .label = finding.title,
                                  .tone = finding.urgency == Urgency::High ? Tone::Fault : Tone::Warning});
    }
    return plot;
}

} // namespace faultline::precision
