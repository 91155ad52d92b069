#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/demo/demo.h"
#include "app/demo/demo_sketch.h"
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
    Message done = msg("Wrote synthetic files to %1").with(options.output);
    if (options.size.isCluster)
        done = msg("Wrote the synthetic logs of %1 ranks to %2").with(options.size.ranks, options.output);
    else if (slices > 0)
        done = msg("Wrote a synthetic job of %1 events to %2").with(formatCount(slices), options.output);
    std::cout << printable(done) << '\n';
    return ExitStatus::Done;
}

} // namespace

Command demoCommand(CLI::App& app)
{
    const auto options = std::make_shared<DemoOptions>();
    app.add_option("-o,--output", options->output,
                   "A new or empty folder, or an earlier demo; without it, the demo is opened")
        ->type_name("DIR");
    app.add_flag("--cluster", options->size.isCluster,
                 "The logs of a cluster whose job has died, in place of a profile");
    app.add_option("--plant", options->size.plant,
                   "A small job with this cause alone, with none, an inference server, a training that diverged, a "
                   "memory snapshot, a kernel profile or a serving trace")
        ->transform(CLI::IsMember(std::vector<std::string>(demoPlants.begin(), demoPlants.end()), CLI::ignore_case))
        ->excludes("--cluster");
    const CLI::Option* ranks =
        app.add_option("--ranks", options->size.ranks, "How many ranks train. Default: 8, or 64 for a cluster")
            ->check(CLI::Range(1, 4096));
    app.add_option("--steps", options->size.steps, "How many steps they finish before the fault")
        ->check(CLI::Range(1, 100'000))
        ->capture_default_str();
    app.add_option_function<std::string>(
           "--export-type", [options](const std::string& type) { options->size.asText = type == "text"; },
           "As the profiler's option: db (the default), or text for JSON and CSV")
        ->transform(CLI::IsMember({"db", "text"}, CLI::ignore_case));
    return [options, ranks] {
        if (options->size.isCluster && ranks->count() == 0)
            options->size.ranks = 64;
        return runDemo(*options);
    };
}

} // namespace faultline::app
