#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/gui/gui.h"
#include "core/base/path.h"

#include <iostream>

namespace faultline::app {

namespace {

bool isMistypedCommand(const std::string& word)
{
    std::error_code ignored;
    return word != "-" && word.find_first_of("/\\.:") == std::string::npos && !exists(Path(word), ignored);
}

} // namespace

ExitStatus showInWindow(const std::vector<std::string>& paths)
{
    if (runWindow(paths))
        return ExitStatus::Done;
    if (paths.empty())
        throw Error(msg("No window can be opened here. Give a PATH for its summary, or see --help for the commands."));

    const CasePointer opened = CaseOptions{{}, paths}.open();
    printSummary(*opened);
    if (hasGui()) {
        const Path folder = Workspace::standard().folder();
        std::filesystem::create_directories(folder);
        const ScreenshotRequest request{.output = (folder / "screenshot.png").string()};
        saveScreenshot(opened, paths, request);
        std::cout << '\n'
                  << printable(
                         msg("There is no display, so a screenshot of the window was saved to %1").with(request.output))
                  << '\n';
    }
    return ExitStatus::Done;
}

Command windowCommand(CLI::App& app)
{
    const auto paths = std::make_shared<std::vector<std::string>>();
    app.add_option("PATH", *paths, "Profiles, fault bundles, logs or cases, as files or folders");
    return [paths] {
        if (paths->empty() || !isMistypedCommand(paths->front()))
            return showInWindow(*paths);

        printDiagnostic("error",
                        msg("%1 is neither a command nor a file. --help lists the commands.").with(paths->front()));
        return ExitStatus::WrongUsage;
    };
}

} // namespace faultline::app
