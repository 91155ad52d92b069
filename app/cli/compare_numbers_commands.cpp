#include "app/cli/compare_options.h"
#include "core/precision/curves/compare_curves.h"
#include "core/precision/dumps/compare_dumps.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace faultline::app {
namespace {

struct NumbersOptions : CompareOptions {
    /// `figures` lead the JSON. As text, `shown` stands for the result's table.
    ExitStatus print(const FileComparison& result, const std::vector<Message>& remarks, nlohmann::ordered_json figures,
                     const Table& shown, const std::vector<std::string>& textKeys) const
    {
        if (format == OutputFormat::Json) {
            figures["summary"] = result.headline.english();
            figures["remarks"] = nlohmann::ordered_json::array();
            for (const Message& remark : remarks)
                figures["remarks"].push_back(remark.english());
            figures["rows"] = jsonRows(result.table);
            printJson(figures, std::cout);
        } else if (format == OutputFormat::Csv) {
            printBrief(result.table, format);
        } else {
            std::cout << printable(result.headline) << '\n';
            for (const Message& remark : remarks)
                std::cout << printable(remark) << '\n';
            if (!shown.rows.empty()) {
                std::cout << '\n';
                printBrief(shown, format, textKeys);
            }
        }
        if (!junit.empty())
            writeVerdicts(result.cases);
        return result.hasPassed() ? ExitStatus::Done : ExitStatus::CheckFailed;
    }
};

struct CurvesOptions : NumbersOptions {
    std::string series = precision::seriesName::loss;
    std::string secondBase;
};

template<typename Value>
nlohmann::ordered_json jsonOrNull(const std::optional<Value>& value)
{
    return value ? nlohmann::ordered_json(*value) : nlohmann::ordered_json();
}

nlohmann::ordered_json jsonUnlessEmpty(const std::string& text)
{
    return jsonOrNull(text.empty() ? std::nullopt : std::optional(text));
}

precision::CaseCurves curvesAt(const std::string& path)
{
    const OpenCase openCase(CaseOptions{{}, {path}}.open());
    return precision::curvesOf(openCase, TerminalProgress().progress());
}

ExitStatus runCompareCurves(const CurvesOptions& options)
{
    const precision::CaseCurves base = curvesAt(options.paths[0]);
    const precision::CaseCurves changed = curvesAt(options.paths[1]);
    const precision::CaseCurves second =
        options.secondBase.empty() ? precision::CaseCurves() : curvesAt(options.secondBase);
    const precision::CurveComparison comparison =
        precision::compareCurves({.base = base,
                                  .changed = changed,
                                  .secondBase = options.secondBase.empty() ? nullptr : &second,
                                  .series = options.series});

    std::vector<document::Block> further = {document::Paragraph{joined(comparison.remarks, " ")}};
    for (const document::StepPlot& plot : comparison.plots)
        further.emplace_back(document::Figure{.subject = plot, .caption = plot.title});
    options.writeDocument(msg("Comparison of two curves"), comparison.result, {"rule", "measured", "passed", "decides"},
                          {}, further);

    const precision::CurveError& error = comparison.error;
    const nlohmann::ordered_json figures = {
        {"aligned", comparison.isAligned},  {"common_steps", error.commonSteps},
        {"mean_abs", error.meanAbsolute},   {"mean_rel", error.meanRelative},
        {"first_abs", error.firstAbsolute}, {"first_rel", error.firstRelative},
        {"max_rel", error.largestRelative}, {"first_step_above_1_percent", jsonOrNull(error.firstAboveOnePercent)}};
    return options.print(comparison.result, comparison.remarks, figures, comparison.result.table,
                         {"rule", "measured", "passed", "decides"});
}

/// The calls around the first difference, or else those without a partner.
Table tellingCalls(Table table)
{
    constexpr std::ptrdiff_t before = 2;
    constexpr std::ptrdiff_t shown = 8;
    const auto stateOf = [](const TableRow& row) { return exactText(row.cells[2]); };
    const auto first = std::ranges::find(table.rows, "first difference", stateOf);
    if (first == table.rows.end())
        std::erase_if(table.rows, [&](const TableRow& row) { return stateOf(row) == "agrees"; });
    else
        table.rows.erase(table.rows.begin(), first - std::min(before, first - table.rows.begin()));
    table.rows.erase(table.rows.begin() + std::min(shown, std::ssize(table.rows)), table.rows.end());
    return table;
}

ExitStatus runCompareDumps(const NumbersOptions& options)
{
    const precision::DumpComparison comparison =
        precision::compareDumps({options.paths[0], options.paths[1]}, TerminalProgress().progress());
    const FileComparison& result = comparison.result;
    const FileComparison brief{
        options.format == OutputFormat::Text || !options.document.output.empty() ? tellingCalls(result.table) : Table(),
        result.headline, result.cases};
    options.writeDocument(msg("Comparison of two dumps"), brief,
                          {"entry", "state", "input_error", "output_error", "source_line"}, {},
                          {document::Paragraph{joined(comparison.remarks, " ")}});

    const nlohmann::ordered_json figures = {{"first_difference", jsonOrNull(comparison.firstDifference)},
                                            {"cause", jsonUnlessEmpty(comparison.cause)},
                                            {"module", jsonUnlessEmpty(comparison.module)},
                                            {"source_line", jsonUnlessEmpty(comparison.sourceLine)},
                                            {"step", jsonOrNull(comparison.step)},
                                            {"rank", jsonOrNull(comparison.rank)}};
    return options.print(result, comparison.remarks, figures, brief.table,
                         {"entry", "state", "input_error", "output_error", "source_line"});
}

} // namespace

Command compareCurvesCommand(CLI::App& app)
{
    const auto options = std::make_shared<CurvesOptions>();
    options->declare(app,
                     {{{"BASE", "The log, event file or case to compare against"}, {"NEW", "The one in question"}}});
    app.add_option("--series", options->series, "Default: loss")->type_name("NAME");
    app.add_option("--second-base", options->secondBase, "Another run of the baseline, which shows the natural spread")
        ->type_name("PATH");
    return [options] { return options->run([&] { return runCompareCurves(*options); }); };
}

Command compareDumpsCommand(CLI::App& app)
{
    const auto options = std::make_shared<NumbersOptions>();
    options->declare(app,
                     {{{"BASE", "A dump.json of msprobe, or a folder with some"}, {"NEW", "The one in question"}}});
    return [options] { return options->run([&] { return runCompareDumps(*options); }); };
}

} // namespace faultline::app
