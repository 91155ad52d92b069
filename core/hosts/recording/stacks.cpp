#include "core/hosts/recording/host_run.h"
#include "resources/resource_text.h"

namespace faultline::hosts {

void runStacks(HostRun& run)
{
    if (run.ask("command -v py-spy").status != 0)
        throw Error(
            msg("There is no py-spy on %1. Install it there with `pip install py-spy`; the job need not be restarted.")
                .with(run.host.title()));

    run.setState(msg("Taking stacks"));
    const std::string folder =
        run.request.dataFolder() + "/stacks-" + run.request.token.substr(0, run.request.token.find('-'));
    Words arguments = {folder, run.host.destination, std::to_string(run.request.stackInterval.count())};
    for (const std::int64_t pid : run.request.pids)
        arguments.push_back(std::to_string(pid));
    const PrintedFacts facts =
        run.factsOf({.text = std::string(resourceText("host/processes.sh")).append(resourceText("host/stacks.sh")),
                     .arguments = arguments});

    const Words refusals = facts.all("refused");
    if (!refusals.empty())
        run.report(Severity::Error, msg("py-spy could not read %1 of the processes. It needs root, or in a container "
                                        "the capability SYS_PTRACE. It says: %2")
                                        .with(refusals.size(), refusals.front()));
    if (!facts["taken"].empty())
        run.fetch(folder);
    else if (refusals.empty())
        throw Error(msg("No Python process on %1 has a rank in its environment or has loaded CANN. Name the job's "
                        "container, or give the process ids.")
                        .with(run.host.title()));
}

} // namespace faultline::hosts
