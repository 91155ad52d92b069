#include "core/document/analysis.h"
#include "core/precision/curves/curve_plots.h"
#include "core/precision/dumps/gradient_norms.h"
#include "core/precision/verdict/number_verdict.h"

#include <cmath>

namespace faultline::precision {
namespace {

Cell finiteCell(double value)
{
    return std::isfinite(value) ? Cell(value) : Cell();
}

Table numberFindingTable(const OpenCase& openCase, const document::ViewRequest& /*request*/, Progress& progress)
{
    using enum ColumnType;
    const NumberVerdict& verdict = numberVerdictOf(openCase, progress);
    Table table{.columns = {{"id", msg("Id")},
                            {"priority", msg("Priority")},
                            {"step", msg("Step"), Identifier},
                            {"rank", msg("Rank"), Identifier},
                            {"entry", msg("Call")},
                            {"title", msg("Title")},
                            {"measured", msg("Measured")},
                            {"advice", msg("Fix")},
                            {"run", msg("Name of the run")},
                            {"file", msg("File")},
                            {"line", msg("Line"), Identifier}},
                .notes = verdict.notes};
    for (const NumberFinding& finding : verdict.findings)
        table.rows.push_back({{finding.id, nameOf(finding.urgency), cellOf(finding.step), cellOf(finding.rank),
                               cellUnlessEmpty(finding.entry), finding.title, finding.measured, finding.advice,
                               cellUnlessEmpty(finding.run), cellUnlessEmpty(finding.file),
                               finding.line > 0 ? Cell(finding.line) : Cell()}});
    if (table.rows.empty())
        table.notes.push_back(verdict.headline);
    return table;
}

void addNumberCards(document::Document& document, const OpenCase& openCase, Progress& progress)
{
    constexpr std::size_t maxCards = 20;
    const NumberVerdict& verdict = numberVerdictOf(openCase, progress);
    if (!verdict.isAlarming())
        document.add(document::Paragraph{verdict.headline});
    for (const NumberFinding& finding : std::span(verdict.findings).first(std::min(maxCards, verdict.findings.size())))
        document.add(cardOfNumberFinding(finding, curvesOf(openCase, progress).runs.size() > 1));
    for (const Message& note : verdict.notes)
        document.add(document::Paragraph{.text = note, .isDim = true});
}

/// The charts are those of the run with the first finding.
void composeNumberSection(document::Document& document, const OpenCase& openCase,
                          const document::SectionRequest& /*request*/, Progress& progress)
{
    const NumberVerdict& verdict = numberVerdictOf(openCase, progress);
    if (!verdict.hasData)
        return;
    addNumberCards(document, openCase, progress);

    const std::vector<TrainingRun>& runs = curvesOf(openCase, progress).runs;
    if (runs.empty())
        return;
    const TrainingRun& run = *std::ranges::max_element(runs, {}, [&](const TrainingRun& one) {
        return !verdict.findings.empty() && one.name == verdict.findings.front().run;
    });
    for (const std::string& name : mainSeriesOf(run))
        document.add(document::Figure{.subject = plotOfSeries(run, name, verdict.findings, false),
                                      .caption = msg("%1: %2").with(run.name, titleOfSeries(name))});
}

void addPointRows(Table& table, const TrainingRun& run, const std::string& name, std::span<const CurvePoint> points,
                  const Cell& attempt)
{
    for (const CurvePoint& point : points)
        table.rows.push_back({{run.name, name, point.step, finiteCell(point.value), attempt,
                               point.line > 0 ? Cell(point.line) : Cell()}});
}

Table pointTable(const OpenCase& openCase, const document::ViewRequest& request, bool listsReplaced, Progress& progress)
{
    using enum ColumnType;
    Table table{{{"run", msg("Name of the run")},
                 {"series", msg("Series")},
                 {"step", msg("Step"), Identifier},
                 {"value", msg("Value"), Real, msg("It has no value if it is not finite.")},
                 {"attempt", msg("Attempt"), Identifier},
                 {"line", msg("Line"), Identifier}}};
    const std::string wanted = request.text("series");
    for (const TrainingRun& run : curvesOf(openCase, progress).runs) {
        for (const auto& [name, series] : run.series) {
            progress.throwIfCancelled();
            if (!wanted.empty() && name != wanted)
                continue;
            if (!listsReplaced)
                addPointRows(table, run, name, series.points, Cell());
            for (std::size_t attempt = 0; listsReplaced && attempt < series.replaced.size(); ++attempt)
                addPointRows(table, run, name, series.replaced[attempt], countCell(attempt + 1));
        }
    }

    std::ranges::stable_sort(table.rows, {}, [](const TableRow& row) { return std::get<std::int64_t>(row.cells[2]); });
    if (table.rows.empty() && !wanted.empty() && !listsReplaced)
        table.notes.push_back(
            msg("These files hold no series named %1. --by series lists those that they have.").with(wanted));
    return table;
}

Table seriesTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{{"run", msg("Name of the run")},
                 {"series", msg("Series")},
                 {"points", msg("Points"), Count},
                 {"not_finite", msg("Not finite"), Count},
                 {"first_step", msg("First step"), Identifier},
                 {"last_step", msg("Last step"), Identifier},
                 {"first", msg("First value"), Real},
                 {"last", msg("Last value"), Real}}};
    for (const TrainingRun& run : curvesOf(openCase, progress).runs) {
        for (const auto& [name, series] : run.series) {
            const std::vector<CurvePoint>& points = series.points;
            const std::int64_t notFinite =
                std::ranges::count_if(points, [](const CurvePoint& point) { return !std::isfinite(point.value); });
            if (request.text("series").empty() || name == request.text("series"))
                table.rows.push_back(
                    {{run.name, name, countCell(points.size()), notFinite, points.front().step, points.back().step,
                      finiteCell(points.front().value), finiteCell(points.back().value)}});
        }
    }
    return table;
}

document::View pointView(std::string id, Message title, bool listsReplaced)
{
    const auto compute = [listsReplaced](const OpenCase& openCase, const document::ViewRequest& request,
                                         Progress& progress) {
        return pointTable(openCase, request, listsReplaced, progress);
    };
    return {
        .id = std::move(id), .title = std::move(title), .compute = compute, .limit = document::RowLimit{.asText = 40}};
}

} // namespace

document::Analysis precisionAnalysis()
{
    const auto composeText = [](document::Document& document, const OpenCase& openCase, const document::ViewRequest&,
                                Progress& progress) { addNumberCards(document, openCase, progress); };
    return {.id = "precision",
            .title = msg("Precision"),
            .summary = "Why the numbers are wrong: spikes, divergence, NaN and where it began",
            .applies = mayHaveNumbers,
            .takesScope = false,
            .views = {{.id = "finding",
                       .title = msg("Findings"),
                       .compute = numberFindingTable,
                       .composeText = composeText}},
            .composeSection = composeNumberSection};
}

document::Analysis curvesAnalysis()
{
    return {.id = "curves",
            .title = msg("Curves"),
            .summary = "Loss, gradient norm and the other series of a training, by step",
            .applies = mayHaveCurves,
            .takesScope = false,
            .parameters = {{.key = "series",
                            .title = msg("Series"),
                            .help = "Only this series, such as loss or grad_norm",
                            .valueName = "NAME"}},
            .views = {pointView("point", msg("Points"), false),
                      {.id = "series", .title = msg("Series"), .compute = seriesTable},
                      pointView("replaced", msg("Before a restart"), true)},
            .viewHelp = "Every point (default); one row for each series; or the points that restarts have replaced",
            .hasSection = false,
            .hasPage = false};
}

document::Analysis layersAnalysis()
{
    const auto compute = [](const OpenCase& openCase, const document::ViewRequest&, Progress& progress) {
        return gradientNormTable(openCase.source(), progress);
    };
    const document::ViewChart chart{.type = document::ChartType::Heat,
                                    .title = msg("Gradient norms by layer and step"),
                                    .nameKeys = {"name", "step"},
                                    .valueKey = "ratio"};
    return {.id = "layers",
            .title = msg("Layers"),
            .summary = "Gradient norms by layer and step, from msprobe's monitor",
            .applies = [](const Case& source) { return !source.datasets(layerStatisticSchema().kind).empty(); },
            .takesScope = false,
            .views = {{.id = "gradient",
                       .title = msg("Gradient norm"),
                       .compute = compute,
                       .charts = {chart},
                       .limit = document::RowLimit{.asText = 40, .onPage = 500'000}}}};
}

} // namespace faultline::precision
