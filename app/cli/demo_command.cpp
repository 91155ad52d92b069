#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/demo/demo.h"
#include "core/base/units.h"

#include <iostream>

namespace faultline::app {
namespace {

struct DemoOptions {
    DemoSize size;
    std::string output;
};

ExitStatus runDemo(const DemoOptions& options)
{
    if (options.output.empty()) {
        const auto folder =
            required(prepareDemo(Workspace::standard().folder(), options.size, TerminalProgress().progress()));
        return showInWindow({folder.string()});
    }

    const std::int64_t slices = required(writeDemo(options.output, options.size, TerminalProgress().progress()));
    std::cout << printable(msg("Wrote a synthetic job of %1 events to %2").with(formatCount(slices), options.output))
              << '\n';
    return ExitStatus::Done;
}

} // namespace

Command demoCommand(CLI::App& app)
{
    const auto options = std::make_shared<DemoOptions>();
    app.add_option("-o,--output", options->output,
                   "A new or empty folder, or an earlier demo; without it, the demo is opened")
        ->type_name("DIR");
    app.add_option("--ranks", options->size.ranks, "How many ranks train")
        ->check(CLI::Range(1, 4096))
        ->capture_default_str();
    app.add_option("--steps", options->size.steps, "How many steps they finish before the fault")
        ->check(CLI::Range(1, 100'000))
        ->capture_default_str();
    app.add_option_function<std::string>(
           "--export-type", [options](const std::string& type) { options->size.asText = type == "text"; },
           "As the profiler's option: db (the default), or text for JSON and CSV")
        ->transform(CLI::IsMember({"db", "text"}, CLI::ignore_case));
    return [options] { return runDemo(*options); };
}

} // namespace faultline::app
