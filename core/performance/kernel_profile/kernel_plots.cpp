#include "core/performance/kernel_profile/kernel_plots.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/performance/kernel_profile/kernel_figures.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::performance {

namespace {

struct DiagramUnit {
    std::string_view name;
    double left = 0;
    double top = 0;
    double height = 1;
};

constexpr double diagramUnitWidth = 0.7;

/// The cube's side is above the vector's, and both hang on the L2 cache.
std::vector<DiagramUnit> unitsOfDiagram(bool hasCube, bool hasVector)
{
    const double vectorTop = hasCube ? 3.8 : 0;
    const double height = hasVector ? vectorTop + 1 : 3.4;
    std::vector<DiagramUnit> units = {{.name = "GM", .height = height}, {.name = "L2", .left = 2, .height = height}};
    if (hasCube)
        units.insert(units.end(), {{.name = "L1", .left = 4, .height = 1.8},
                                   {.name = "L0A", .left = 6, .height = 0.8},
                                   {.name = "L0B", .left = 6, .top = 1, .height = 0.8},
                                   {.name = "Cube", .left = 8, .height = 3.4},
                                   {.name = "L0C", .left = 4, .top = 2.6, .height = 0.8}});
    if (hasVector)
        units.insert(units.end(),
                     {{.name = "UB", .left = 4, .top = vectorTop}, {.name = "Vector", .left = 8, .top = vectorTop}});
    return units;
}

/// It runs where the two face each other. Of two arrows between them, the one that leads back is lower.
document::BoxPlot::Arrow arrowBetween(const DiagramUnit& from, const DiagramUnit& to)
{
    if (from.left == to.left) {
        const double middle = from.left + diagramUnitWidth / 2;
        return {.from = {middle, from.top}, .to = {middle, to.top + to.height}};
    }
    const bool leadsBack = to.left < from.left;
    const double line = (std::max(from.top, to.top) + std::min(from.top + from.height, to.top + to.height)) / 2 +
                        (leadsBack ? 0.1 : -0.1);
    return {.from = {from.left + (leadsBack ? 0 : diagramUnitWidth), line},
            .to = {to.left + (leadsBack ? diagramUnitWidth : 0), line},
            .hasLabelBelow = leadsBack};
}

/// A memory's roof rises with the intensity until it meets that of the unit.
document::StepPlot::Line lineOfRoof(const Roofline& roof, double left, double right, std::size_t series)
{
    const double ridge = roof.peakTeraflops / roof.terabytesPerSecond;
    return {.name = verbatim(roof.path),
            .steps = {left, ridge, right},
            .values = {left * roof.terabytesPerSecond, roof.peakTeraflops, roof.peakTeraflops},
            .series = series};
}

} // namespace

document::BoxPlot plotOfCores(const KernelProfile& profile)
{
    constexpr std::size_t maxBlocks = 256;
    const KernelFigures figures = KernelFigures::of(profile);
    document::BoxPlot plot{.title = msg("The time of each core"),
                           .across = {.type = document::BoxPlot::Axis::Type::Duration},
                           .down = {.type = document::BoxPlot::Axis::Type::Labels, .title = msg("Block")}};
    std::map<std::int64_t, double> lineOfBlock;
    for (const auto& [block, time] : figures.blockTimes) {
        if (plot.down.labels.size() == maxBlocks)
            break;
        lineOfBlock[block] = static_cast<double>(plot.down.labels.size());
        plot.down.labels.push_back(verbatim(std::to_string(block)));
    }

    const std::vector<MeanCounter> cores = meansOverBlocks(profile.countersOf(counterKind::time));
    const double height = 0.8 / static_cast<double>(std::max<std::size_t>(cores.size(), 1));
    for (const MeanCounter& core : cores)
        plot.legend.emplace_back(verbatim(core.core), document::Paint{.series = plot.legend.size()});
    for (const KernelCounter& time : profile.countersOf(counterKind::time)) {
        const auto core =
            static_cast<std::size_t>(std::ranges::find(cores, time.core, &MeanCounter::core) - cores.begin());
        if (lineOfBlock.contains(time.block))
            plot.boxes.push_back(
                {.right = time.value,
                 .line = lineOfBlock[time.block] - 0.4 + height * (static_cast<double>(core) + 0.5),
                 .height = height,
                 .paint = {.series = core},
                 .tip = msg("Block %1, %2: %3").with(time.block, time.core, formatDuration(std::llround(time.value)))});
    }
    return plot;
}

document::BoxPlot plotOfPipes(const KernelProfile& profile)
{
    document::BoxPlot plot{.title = msg("How busy each pipe is"),
                           .down = {.type = document::BoxPlot::Axis::Type::Labels}};
    for (const MeanCounter& pipe : meansOverBlocks(profile.countersOf(counterKind::pipe))) {
        if (pipe.most <= 0)
            continue;
        const auto line = static_cast<double>(plot.down.labels.size());
        const Message tip = msg("From %1 to %2 among the blocks").with(formatShare(pipe.least), formatShare(pipe.most));
        document::Paint paint{.tone = document::Tone::Communication};
        if (pipe.name == "Scalar")
            paint = {.tone = document::Tone::Quiet, .strength = 0.6F};
        else if (pipe.name == "Cube" || pipe.name == "Vector")
            paint = {.tone = document::Tone::Computing};
        plot.down.labels.push_back(verbatim(titleOfCounter(profile, pipe)));
        plot.boxes.push_back(
            {.right = 1, .line = line, .paint = {.tone = document::Tone::Quiet, .strength = 0.1F}, .tip = tip});
        plot.boxes.push_back({.right = pipe.value,
                              .line = line,
                              .paint = paint,
                              .label = verbatim(formatShare(pipe.value)),
                              .tip = tip});
    }
    plot.legend = {{msg("Computes"), {.tone = document::Tone::Computing}},
                   {msg("Moves data"), {.tone = document::Tone::Communication}},
                   {msg("Steers the others"), {.tone = document::Tone::Quiet, .strength = 0.6F}}};
    return plot;
}

document::BoxPlot plotOfMemoryPaths(const KernelProfile& profile)
{
    // The two vector cores of a block count as one.
    std::vector<KernelCounter> counters;
    for (const KernelCounter& counter : profile.countersOf(counterKind::path))
        counters.push_back({.name = counter.name, .value = counter.value, .shareOfPeak = counter.shareOfPeak});
    const std::vector<MeanCounter> paths = meansOverBlocks(counters);
    const auto touches = [&paths](std::string_view unit) {
        return std::ranges::any_of(paths, [unit](const MeanCounter& path) { return contains(path.name, unit); });
    };
    const std::vector<DiagramUnit> units = unitsOfDiagram(touches("L1") || touches("L0"), touches("UB"));

    document::BoxPlot plot{.title = msg("Memory paths of one core, in GB/s and as a share of the peak")};
    plot.boxes.push_back({.line = -0.3, .height = 0, .paint = {.strength = 0}}); // Room for the highest labels.
    for (const DiagramUnit& unit : units) {
        const bool computes = unit.name == "Cube" || unit.name == "Vector";
        plot.boxes.push_back(
            {.left = unit.left,
             .right = unit.left + diagramUnitWidth,
             .line = unit.top + unit.height / 2,
             .height = unit.height,
             .paint = {.tone = computes ? document::Tone::Computing : document::Tone::Quiet, .strength = 0.35F},
             .label = verbatim(unit.name)});
    }
    for (const MeanCounter& path : paths) {
        const std::vector<std::string_view> ends = split(path.name, '>');
        const auto from = std::ranges::find(units, ends.front(), &DiagramUnit::name);
        const auto to = std::ranges::find(units, ends.back(), &DiagramUnit::name);
        if (from == units.end() || to == units.end() || from == to)
            continue;
        document::BoxPlot::Arrow arrow = arrowBetween(*from, *to);
        arrow.paint = {.tone = path.shareOfPeak >= 0.8 ? document::Tone::Slower : document::Tone::Neutral,
                       .strength = path.value > 0 ? 1 : 0.3F};
        arrow.label = verbatim(path.shareOfPeak ? fmt::format("{:.1f} · {:.0f}%", path.value, *path.shareOfPeak * 100)
                                                : fmt::format("{:.1f}", path.value));
        plot.arrows.push_back(std::move(arrow));
    }
    return plot;
}

document::StepPlot plotOfRoofline(const KernelProfile& profile, const std::string& chart)
{
    std::vector<Roofline> roofs = profile.rooflines;
    const std::string shown = chart.empty() ? std::ranges::max(roofs, {}, &Roofline::shareOfRoof).chart : chart;
    std::erase_if(roofs, [&shown](const Roofline& roof) { return roof.chart != shown; });

    double left = HUGE_VAL;
    double right = 0;
    for (const Roofline& roof : roofs) {
        const double ridge = roof.peakTeraflops / roof.terabytesPerSecond;
        left = std::min({left, ridge / 10, roof.intensity / 4});
        right = std::max({right, ridge * 10, roof.intensity * 4});
    }
    document::StepPlot plot{.title = msg("Roofline of %1: TFLOPS over operations per byte").with(shown),
                            .across = document::StepPlot::Unit::Number,
                            .isLogarithmic = true};
    for (std::size_t series = 0; series < roofs.size(); ++series) {
        plot.lines.push_back(lineOfRoof(roofs[series], left, right, series));
        plot.lines.push_back({.steps = {roofs[series].intensity},
                              .values = {roofs[series].teraflops},
                              .style = document::StepPlot::Style::Dots,
                              .series = series});
    }
    return plot;
}

} // namespace faultline::performance
