#include "app/cli/command.h"
#include "app/cli/stress_options.h"
#include "app/cli/terminal.h"
#include "core/base/platform/console.h"
#include "core/base/platform/signals.h"
#include "core/chips/running/stress_session.h"

#include <fmt/core.h>

#include <iostream>

namespace faultline::app {

namespace {

struct StressRunOptions : FormatOptions {
    chips::StressRequest request;
    bool isConfirmed = false;
    bool isDryRun = false;
};

// A signal handler has no other way to reach them.
std::atomic<std::atomic<bool>*> stressStopper = nullptr;
std::atomic<Progress*> stressProgress = nullptr;

void stopOrLeaveTests(int /*signal*/)
{
    constexpr std::string_view news =
        "\nfaultline: note: Stopping after this test. Another Ctrl+C stops waiting for it.\n";
    if (stressStopper.load()->exchange(true))
        stressProgress.load()->cancel();
    else
        printFromSignalHandler(news);
}

/// While this lives, no signal that can be caught ends the program in the middle of a test.
class StressSignals {
public:
    StressSignals(const chips::StressControl& control, Progress& progress)
    {
        stressStopper = control.stops.get();
        stressProgress = &progress;
        ignoreBrokenPipes();
        route(stopOrLeaveTests);
    }

    ~StressSignals() { route(nullptr); }

    StressSignals(const StressSignals&) = delete;
    StressSignals& operator=(const StressSignals&) = delete;

private:
    static void route(SignalHandler handler)
    {
        handleInterrupts(handler);
        handleHangUp(handler);
    }
};

bool isConfirmedOnTerminal()
{
    std::cerr << printable(msg("Start? Type yes:")) << ' ';
    std::string answer;
    std::getline(std::cin, answer);
    return lowerCase(trimmed(answer)) == "yes" || lowerCase(trimmed(answer)) == "y";
}

ExitStatus carryOutPlan(const chips::StressPlan& plan, OutputFormat format)
{
    Progress progress;
    const chips::StressControl control{
        .onStart = [&progress](const chips::StressRun&) { printDiagnostic("running", progress.activity()); },
        .onResult =
            [](const chips::StressRun& run) {
                printDiagnostic("result",
                                msg("chip %1: %2").with(run.where.slot.value_or(0), chips::verdictTitle(run.verdict)));
            }};
    const StressSignals routed(control, progress);
    const chips::StressOutcome outcome =
        chips::runStressTests(plan, Workspace::standard().history(), control, progress);

    printStressRuns(outcome.runs, format);
    for (const ImportNote& note : outcome.report)
        printDiagnostic(severityName(note.severity), note.text);
    if (std::ranges::any_of(outcome.runs, &chips::StressRun::hasFailed))
        return ExitStatus::CheckFailed;

    const bool havePassed = std::ranges::count(outcome.runs, chips::StressVerdict::Pass, &chips::StressRun::verdict) ==
                            std::ssize(outcome.runs);
    return havePassed && outcome.report.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus runStressRequest(const StressRunOptions& options)
{
    if (const Result<void> checked = attempt([&] { options.request.check(); }); !checked) {
        printDiagnostic("error", checked.error().message());
        return ExitStatus::WrongUsage;
    }

    const chips::StressPlan plan = chips::planStressTests(options.request, TerminalProgress().progress());
    if (!plan.obstacles.empty())
        throw Error(joined(plan.obstacles, "\n"));
    printDiagnostic("plan", plan.summary());
    for (const Message& caution : plan.cautions)
        printDiagnostic("warning", caution);

    if (options.isDryRun) {
        for (const chips::StressStep& step : plan.steps)
            std::cout << base::printable(hosts::shellLine(step.command)) << '\n';
        return ExitStatus::Done;
    }
    if (!options.isConfirmed && !isInputTerminal()) {
        printDiagnostic("error", msg("A stress test needs your confirmation. In a script, give --yes."));
        return ExitStatus::WrongUsage;
    }
    if (!options.isConfirmed && !isConfirmedOnTerminal())
        throw Error(msg("Nothing was started."));
    return carryOutPlan(plan, options.format);
}

} // namespace

Command stressRunCommand(CLI::App& app)
{
    const auto options = std::make_shared<StressRunOptions>();
    chips::StressRequest& request = options->request;
    std::vector<std::string> names;
    std::string footer = "Tests:\n";
    for (const chips::StressTest& test : chips::stressTests()) {
        names.emplace_back(test.name);
        footer += fmt::format("  {:<19}{:<12}{}\n", test.name, test.tool, test.title.english());
    }

    declareHost(app, request.reader.host);
    app.add_option("--test", request.test, "See below. Default: aic")
        ->type_name("NAME")
        ->transform(CLI::IsMember(names, CLI::ignore_case).description(""));
    addDeviceList(app, "--device,--devices", request.physicalIds, "Physical ids, such as 0,2,4-7. Default: all");
    app.add_option("--rounds", request.rounds, "How often. Default: 1")->check(CLI::Range(1, chips::maxStressRounds));
    app.add_option("--seconds", request.seconds, "How long hbm_detect, cpu_detect or hbmStress runs");
    app.add_flag("-y,--yes", options->isConfirmed, "Do not ask");
    app.add_flag("--dry-run", options->isDryRun, "Check the host and print the commands");
    options->declareFormat(app);
    app.footer(footer + "\nExit status: 0 all passed, 3 a chip failed, 1 a test came to no result or could not start.");
    return [options, container = app.get_option("--container")] {
        if (container->empty() && chips::stressTestNamed(options->request.test).tool == chips::asysTool)
            options->request.reader.host.container.clear(); // The kept one is for jobs.
        return runStressRequest(*options);
    };
}

} // namespace faultline::app
