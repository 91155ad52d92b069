#include "core/hosts/recording/host_run.h"

namespace faultline::hosts {

namespace {

/// If msprof crashes, the job goes on to its own end.
constexpr const char* launchScript = R"sh(
"$@" >&2
while [[ -s $stage/job.pid ]] && grep -qs . "/proc/$(<"$stage/watcher.pid")/cmdline"; do sleep 0.5; done
)sh";

Message whyMsprofHasNoData(const HostRun& run)
{
    const std::string printed = run.log.end();
    if (contains(printed, "Init platform by driver"))
        return msg("msprof finds no driver or no device on %1. The doctor says what is missing.")
            .with(run.host.title());
    if (const std::size_t at = printed.find("unrecognized option"); at != std::string::npos && !run.outcome.jobStatus)
        return msg("This msprof or this chip lacks an option (%1). Try a smaller preset, or the export type text.")
            .with(printed.substr(at, printed.find('\n', at) - at));
    if (!run.outcome.jobStatus)
        return msg("msprof did not run the job: %1").with(lastLinesOf(printed, 2));
    if (run.outcome.hasJobDied)
        return msg("Nothing was recorded before the job ended. Its output says why.");
    if (run.request.delay)
        return msg("Nothing was recorded. The job may have ended within the delay.");
    return msg("Nothing was recorded: the job did not use an NPU, or another profiler holds the device.");
}

} // namespace

/// Stop ends the job and not msprof, which then exports as after any other end.
void runLaunch(HostRun& run)
{
    run.requireTool("msprof");
    run.setState(msg("Recording"));
    {
        const ReadingsRecorder readings = run.recordReadings();
        run.follow({.text = launchScript,
                    .arguments = msprofLaunchCommand(run.request),
                    .follow = [&run, isExporting = false](std::string_view, HostProcess&) mutable {
                        if (!isExporting && contains(run.log.end(), "[INFO] Start export data")) {
                            isExporting = true;
                            run.setState(msg("Exporting"));
                        }
                    }});
    }

    run.noteJobStatus();
    const std::size_t captures = run.bringMsprofCaptures();
    if (captures == 0)
        throw Error(whyMsprofHasNoData(run));
}

} // namespace faultline::hosts
