#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/self_description.h"
#include "app/cli/terminal.h"
#include "app/cli/terminal_login.h"
#include "app/cli/usage_errors.h"
#include "app/opening/language.h"
#include "core/base/platform/startup.h"
#include "core/case/logs/log_head.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/hosts/devices/dcmi.h"
#include "core/hosts/devices/device_reader.h"
#include "core/hosts/ssh/host_choices.h"
#include "core/hosts/ssh/host_importer.h"
#include "core/hosts/ssh/ssh_link.h"
#include "core/workspace/analysis_list.h"

#include <nlohmann/json.hpp>

#include <array>
#include <iostream>

namespace faultline::app {
namespace {

/// In the help, the analyses stand between these two lists.
constexpr std::array openingCommands = {
    CommandEntry{"demo", "Write a synthetic training job in the vendor's formats, or open it", demoCommand},
    CommandEntry{"import", "Write or extend a case file", importCommand},
    CommandEntry{"info", "List sources, ranks, counts and the import report", infoCommand},
    CommandEntry{"query", "Run read-only SQL", queryCommand},
};

constexpr std::array otherCommands = {
    CommandEntry{"compare", "Compare two runs, or their dumps, curves, tensors, graphs or kernels", compareCommand},
    CommandEntry{"diagnose", "Say whether the job failed, and why", diagnoseCommand},
    CommandEntry{"explain", "Say what a status code, error word or health event means", explainCommand},
    CommandEntry{"catalogue", "List the signatures of failures in logs, and check your own", catalogueCommand},
    CommandEntry{"tensors", "List or export the tensors of an exception dump or .npy file", tensorsCommand},
    CommandEntry{"note", "Add, list or remove the notes of a case", noteCommand},
    CommandEntry{"report", "Write a report as HTML, PDF or Markdown", reportCommand},
    CommandEntry{"save", "Save a case with its notes as one file, to send or to keep", saveCommand},
    CommandEntry{"export", "Write Chrome trace JSON, which Perfetto opens", exportCommand},
    CommandEntry{"host", "List and choose the container, CANN and Python of a host", hostCommand},
    CommandEntry{"devices", "List the chips of this machine or a host, with their health and load", devicesCommand},
    CommandEntry{"doctor", "Check whether a host can run and profile a job, and say what to fix", doctorCommand},
    CommandEntry{"rank-table", "Make or check an HCCL rank table", rankTableCommand},
    CommandEntry{"stress", "Test chips, and keep and assess the history of each", stressCommand},
    CommandEntry{"screenshot", "Draw the window into a PNG file, without a display", screenshotCommand},
};

ExitStatus runCommand(const Command& command)
{
    const Result<ExitStatus> status = attempt(command);
    if (!status) {
        printDiagnostic("error", status.error().message());
        return ExitStatus::Failed;
    }
    if (!std::cout.flush()) {
        printDiagnostic("error", msg("The output could not be written."));
        return ExitStatus::Failed;
    }
    return *status;
}

/// Cuts off what follows `capture ... --`, in which CLI11 would read `[a,b]` as a list.
std::vector<std::string> takeJobCommand(int& argc, char** argv)
{
    if (argc < 2 || std::string_view(argv[1]) != "capture")
        return {};
    char** end = argv + argc;
    char** dashes = std::find(argv, end, std::string_view("--"));
    if (dashes == end)
        return {};
    argc = static_cast<int>(dashes - argv);
    return {dashes + 1, end};
}

/// For the build and the shell; they are no part of the interface. False if `words` ask for none of them.
bool describeSelf(CLI::App& app, const std::vector<std::string>& words)
{
    const std::string first = words.empty() ? "" : words.front();
    if (first == "__manual")
        printManual(app, std::cout);
    else if (first == "__help-texts")
        printHelpTexts(app, std::cout);
    else if (first == "__complete")
        printCompletions(app, {words.begin() + 1, words.end()}, std::cout);
    else
        return false;
    return true;
}

ExitStatus parseAndRun(int argc, char** argv)
{
    CLI::App app(
        "Faultline: trace and fault analyzer for Huawei Ascend NPUs.\nWithout a command, it opens PATH in the window.",
        "faultline");
    app.set_version_flag("--version", "faultline " FAULTLINE_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // A word such as /data is a path.
    app.footer("Exit status: 0 done, 1 failed, 2 wrong usage, 3 a check that you asked for did not pass.\n"
               "FAULTLINE_HOME moves the data folder.");

    Command chosen = windowCommand(app);
    const auto addCommand = [&](const std::string& name, const std::string& purpose, const auto& declare) {
        CLI::App* subcommand = app.add_subcommand(name, purpose)->footer("");
        subcommand->callback([&chosen, command = declare(*subcommand)] { chosen = command; });
    };
    for (const CommandEntry& entry : openingCommands)
        addCommand(entry.name, entry.purpose, entry.declare);
    for (const document::Analysis& analysis : workspace::analyses())
        addCommand(analysis.id, analysis.summary,
                   [&](CLI::App& command) { return analysisCommand(command, analysis); });
    for (const CommandEntry& entry : otherCommands)
        addCommand(entry.name, entry.purpose, entry.declare);
    addCommand("capture", "Record a job or collect a fault bundle, here or over SSH",
               [&](CLI::App& command) { return captureCommand(command, takeJobCommand(argc, argv)); });

    if (describeSelf(app, {argv + 1, argv + argc}))
        return ExitStatus::Done;

    translateHelp(app);
    try {
        app.parse(argc, argv);
        if (!app.get_subcommands().empty() && app.count("PATH") > 0)
            throw CLI::ValidationError(
                printable(msg("A command must come first. To open a folder that has a command's name, write ./NAME.")));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) // Help or the version.
            return static_cast<ExitStatus>(app.exit(error));
        printDiagnostic("error", usageError(error.what()));
        if (std::error_code ignored; argc == 2 && std::filesystem::is_directory(argv[1], ignored))
            std::cerr << printable(msg("To open the folder %1, write ./%1.").with(std::string(argv[1]))) << '\n';
        std::cerr << printable(msg("Run with --help for more information.")) << '\n';
        return ExitStatus::WrongUsage;
    }
    return runCommand(chosen);
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    prepareProcess();
    if (argc == 2 && std::string_view(argv[1]) == hosts::dcmiCommand) {
        hosts::printDcmiReading(std::cout);
        return 0;
    }
    if (argc == 2 && hosts::isAskpass())
        return hosts::runAskpass(argv[1]);

    if (argc >= 2 && std::string_view(argv[1]) == hosts::hostSideCommand)
        return static_cast<int>(runCommand([&] { return runHostSideImport({argv + 2, argv + argc}); }));

    chooseLanguage(savedLanguage(Workspace::standard().folder()));
    hosts::keepHostChoicesIn(Workspace::standard().settings());
    failures::setUserCatalogueFolder(Workspace::standard().catalogue());
    hosts::setLoginPrompter(terminalPrompter());
    const ExitStatus status = parseAndRun(argc, argv);
    hosts::closeSshLinks();
    return static_cast<int>(status);
}

} // namespace faultline::app
