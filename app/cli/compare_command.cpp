#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/compare_options.h"
#include "app/cli/junit.h"
#include "app/cli/report_options.h"
#include "app/cli/terminal.h"
#include "app/output/output_file.h"
#include "core/base/text.h"
#include "core/performance/compare/part_differences.h"
#include "core/performance/compare/run_comparison.h"
#include "core/precision/graphs/compare_graphs.h"
#include "core/precision/tensors/compare_tensors.h"
#include "core/workspace/report/comparison_report.h"

#include <iostream>

namespace faultline::app {

namespace {

/// Unlike CLI11's own, it refuses NaN.
CLI::Validator notNegative()
{
    return {[](const std::string& text) {
                return parseReal(text) >= 0 ? "" : printable(msg("expected a number from 0 up, not %1").with(text));
            },
            ""};
}

struct RunsOptions : CompareOptions {
    std::optional<performance::CompareBy> by;
    Scope scope;
    std::optional<double> percent;
    std::optional<std::size_t> top;
};

ExitStatus runCompareRuns(const RunsOptions& options)
{
    const std::vector<CasePointer> cases = {CaseOptions{{}, {options.paths[0]}}.open(),
                                            CaseOptions{{}, {options.paths[1]}}.open()};
    const OpenCase base(cases[0]);
    const OpenCase changed(cases[1]);
    performance::RunComparison runs = [&] {
        TerminalProgress terminal;
        checkScope(base, options.scope, terminal.progress());
        checkScope(changed, options.scope, terminal.progress());
        return performance::compareRuns(
            base, changed, options.by.value_or(performance::usualComparison(base.source(), changed.source())),
            options.scope, options.scope, terminal.progress());
    }();

    Message headline = runs.headline();
    if (const Message parts = differencesInParts(runs).value_or(Message()); !parts.empty())
        headline = joined({headline, msg("In a mean step: %1.").with(parts)}, " ");
    FileComparison result{runs.table, headline,
                          runs.verdicts(options.percent ? std::optional(*options.percent / 100) : std::nullopt)};
    const std::vector<std::string_view> keys = {"type",   "input_shapes",  "domain", "position",     "base_ns",
                                                "new_ns", "difference_ns", "ratio",  "within_noise", "only_in"};
    options.writeDocument(msg("Comparison of two runs"), result, keys, cases);
    result.table.keepFirst(options.top.value_or(options.format == OutputFormat::Text ? 15 : 0));
    const ExitStatus status = options.report(result, keys);

    if (options.percent && runs.whyNoVerdict(*options.percent / 100))
        throw Error(*result.cases.front().failure);
    for (const TestCase& verdict : result.cases) {
        if (verdict.failure)
            printDiagnostic("regression", msg("%1: %2").with(verdict.name, *verdict.failure));
    }
    return status;
}

Command compareRunsCommand(CLI::App& app)
{
    using enum performance::CompareBy;
    const auto options = std::make_shared<RunsOptions>();
    options->declare(
        app, {{{"BASE", "The profile or case to compare against"}, {"NEW", "The profile or case in question"}}});
    addChoice(app, "--by", options->by,
              {{"type", Type},
               {"shape", Shape},
               {"class", Class},
               {"collective", Collective},
               {"operator", Operator},
               {"sequence", Sequence},
               {"host", Host},
               {"range", Range},
               {"step", Step}},
              "Default: type; operator for an NPU against a GPU");
    app.add_option("--rank", options->scope.rank, "Only this rank of both runs");
    app.add_option("--step", options->scope.step, "Only this step of both runs");
    app.add_option("--fail-above", options->percent,
                   "Exit with 3 if the step or a row grows by more than this, beyond the noise")
        ->type_name("PERCENT")
        ->check(notNegative());
    app.add_option("--top", options->top, "The first N rows; 0 for all. Default: 15 as text, else all")
        ->type_name("N")
        ->check(notNegative());
    return [options] { return options->run([&] { return runCompareRuns(*options); }); };
}

Command compareTensorsCommand(CLI::App& app)
{
    const auto options = std::make_shared<CompareOptions>();
    const auto tolerance = std::make_shared<Tolerance>();
    options->declare(app, {{{"A", "A .npy, .pt or safetensors file, a dump, or a folder of them"},
                            {"B", "The reference, in the same form"}}});
    const auto addNumber = [&](const char* name, double& value, const char* description) {
        app.add_option(name, value, description)->type_name("X")->capture_default_str()->check(notNegative());
    };
    addNumber("--atol", tolerance->absolute, "Elements agree if |a - b| <= atol + rtol * |b|");
    addNumber("--rtol", tolerance->relative, "See --atol");
    addNumber("--yellow", tolerance->yellowFrom, "The error from which an element counts as yellow");
    addNumber("--red", tolerance->redFrom, "The error from which it counts as red");
    app.parse_complete_callback([tolerance] {
        if (tolerance->yellowFrom > tolerance->redFrom)
            throw CLI::ValidationError("--yellow", printable(msg("must not be above --red")));
    });
    app.add_flag("--equal-nan", tolerance->isNanEqual, "Let NaN agree with NaN");
    app.add_flag("--any-type", tolerance->allowsOtherType, "Let tensors of different types pass if their values agree");

    const auto compare = [options, tolerance] {
        const FileComparison result = precision::compareTensors({options->paths[0], options->paths[1]}, *tolerance,
                                                                TerminalProgress().progress());
        const std::vector<std::string_view> keys = {"name",   "passed", "problem", "max_abs", "mean_abs", "cosine",
                                                    "yellow", "red",    "nan_a",   "nan_b",   "inf_a",    "inf_b"};
        options->writeDocument(msg("Comparison of tensors"), result, keys);
        return options->report(result, keys);
    };
    return [options, compare] { return options->run(compare); };
}

Command compareGraphsCommand(CLI::App& app)
{
    const auto options = std::make_shared<CompareOptions>();
    const auto ignored = std::make_shared<std::string>();
    options->declare(app, {{{"A", "A ge_proto_*.txt or ge_onnx_*.pbtxt"}, {"B", "Another of the same form"}}});
    app.add_option("--ignore", *ignored, "Leave out the attributes whose name matches")->type_name("REGEX");
    const auto compare = [options, ignored] {
        const FileComparison result =
            precision::compareGraphs({options->paths[0], options->paths[1]}, *ignored, TerminalProgress().progress());
        options->writeDocument(msg("Comparison of two graphs"), result, {});
        return options->report(result, {});
    };
    return [options, compare] { return options->run(compare); };
}

} // namespace

Command compareCommand(CLI::App& app)
{
    return declareSubcommands(
        app, {{"runs", "Two profiles, per step", compareRunsCommand},
              {"kernels", "Two builds of a kernel, from msprof op; exits with 3 if the new one is slower",
               compareKernelsCommand},
              {"curves", "The loss of two trainings, by step; exits with 3 unless they agree", compareCurvesCommand},
              {"dumps", "Two dumps of msprobe; names the first difference, and then exits with 3", compareDumpsCommand},
              {"tensors", "Tensors, as numpy.allclose does; exits with 3 if they differ", compareTensorsCommand},
              {"graphs", "Two GE graph dumps; exits with 3 if they differ", compareGraphsCommand}});
}

} // namespace faultline::app
