#include "app/cli/stress_options.h"
#include "resources/resource_text.h"

#include <iostream>

namespace faultline::app {

namespace {

Command stressModuleCommand(CLI::App& app)
{
    app.footer("For a host without Faultline: faultline stress module > faultline_stress.py");
    return [] {
        std::cout << resourceText("python/faultline_stress.py");
        return ExitStatus::Done;
    };
}

} // namespace

Command stressCommand(CLI::App& app)
{
    const std::vector<CommandEntry> entries = {
        {"run", "Test the chips of this machine or a host", stressRunCommand},
        {"record", "Enter one result that a script of yours has got", stressRecordCommand},
        {"import", "Enter the results in records, logs, reports and bundles, or merge histories", stressImportCommand},
        {"remove", "Remove runs that were entered by mistake", stressRemoveCommand},
        {"history", "List runs, chips or faults", stressHistoryCommand},
        {"show", "Say whether a chip is bad, and why", stressShowCommand},
        {"report", "Write a chip's report, as for a replacement request", stressReportCommand},
        {"replace", "Mark a chip as replaced", stressReplaceCommand},
        {"module", "Print the Python module that records tests from inside training", stressModuleCommand},
    };
    Command command = declareSubcommands(app, entries);
    app.get_subcommand("import")->alias("merge");
    return command;
}

} // namespace faultline::app
