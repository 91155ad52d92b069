#include "core/base/text.h"
#include "core/hosts/recording/commands.h"
#include "core/hosts/recording/host_run.h"

namespace faultline::hosts {

namespace {

constexpr const char* kernelListingScript = R"sh(
for folder in "$stage"/data/OPPROF_*; do
    [[ -z $(find "$folder" -name '*.csv' -o -name visualize_data.bin 2>/dev/null) ]] || echo "profile=$folder"
done
)sh";

Message whyKernelHasNoData(const HostRun& run)
{
    if (!run.outcome.jobStatus)
        return msg("msprof did not run the job: %1").with(lastLinesOf(run.log.end(), 2));
    if (run.outcome.hasJobDied)
        return msg("Nothing was recorded before the job ended. Its output says why.");
    if (!run.request.kernelName.empty())
        return msg("The job launched no kernel whose name begins with %1.").with(run.request.kernelName);
    return msg("Nothing was recorded: the job did not use an NPU, or another profiler holds the device.");
}

} // namespace

void runKernel(HostRun& run)
{
    run.requireTool("msprof");
    run.setState(msg("Recording"));
    run.follow({.text = R"("$@" >&2)", .arguments = msprofKernelCommand(run.request)});
    run.noteJobStatus();

    const Words folders = PrintedFacts(run.ask(kernelListingScript).output).all("profile");
    if (folders.empty())
        throw Error(whyKernelHasNoData(run));
    for (const std::string& folder : folders)
        run.fetch(folder);
}

} // namespace faultline::hosts
