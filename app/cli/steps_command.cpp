#include "app/cli/analysis_options.h"
#include "core/performance/operators/idle_gaps.h"
#include "core/performance/steps/steps.h"

namespace faultline {

namespace {

struct StepsOptions : AnalysisOptions {
    std::string range;
    bool listsGaps = false;
};

ExitStatus runSteps(StepsOptions options)
{
    constexpr std::size_t usualGaps = 10;
    const Scope scope = options.scope;
    if (!options.range.empty())
        options.scope.step.reset(); // Ranges have numbers of their own.

    options.print(options.analyse([&](const OpenCase& openCase, Progress& progress) {
        if (options.listsGaps)
            return idleGapTable(openCase, scope, options.top == 0 ? SIZE_MAX : options.top.value_or(usualGaps),
                                progress);
        if (options.range.empty())
            return stepTable(stepsOf(openCase, progress), scope);
        return stepTable(breakDownSteps(openCase.source(), openCase.runs(), options.range, progress), scope);
    }),
                  {"device", "step", "host_ns", "computing_ns", "not_overlapped_ns", "overlapped_ns", "free_ns",
                   "bubble_ns", "preparing_ns", "dur", "explanation", "host_activity"});
    return ExitStatus::Done;
}

} // namespace

Command stepsCommand(CLI::App& app)
{
    const auto options = std::make_shared<StepsOptions>();
    options->declareWithScope(app);
    CLI::Option* range =
        app.add_option("--range", options->range, "Take the MSTX ranges of this name as the steps")->type_name("NAME");
    app.add_flag("--gaps", options->listsGaps, "List each device's longest idle gaps and their causes instead")
        ->excludes(range);
    options->declareTop(app, "With --gaps: how many for each device; 0 for all. Default: 10");
    return [options] { return runSteps(*options); };
}

} // namespace faultline
