#include "core/base/path.h"
#include "core/hosts/recording/host_run.h"
#include "resources/resource_text.h"

#include <algorithm>

namespace faultline::hosts {

namespace {

constexpr const char* logsInBundle = "dfx/log/host/cann";

constexpr const char* bundlesScript = R"(
for bundle in "$stage"/data/asys_output_*; do
    [[ ! -d $bundle ]] || echo "bundle=$bundle"
done
)";

/// With this variable, the runtime dumps the tensors of a kernel that fails. It costs nothing before that.
constexpr const char* jobScript = R"(
export ASCEND_DUMP_SCENE=${ASCEND_DUMP_SCENE-aic_err_brief_dump}
bash "$stage/job.sh" >&2
)";

/// asys looks for dumps and kernels in the folder where it runs. It refuses many paths as --task_dir.
constexpr const char* asysScript = R"(
[[ -z $1 ]] || cd -- "${1/#\~/$HOME}"
"${@:2}" >&2
)";

/// msaicerr must run, and write, outside the bundle. Its `collection` only repeats the bundle's files.
constexpr const char* replayScript = R"(
[[ -f $cann/tools/msaicerr/msaicerr.py ]] || { echo absent=1; exit; }
cd "$stage" && python3 "$cann/tools/msaicerr/msaicerr.py" -p "$1" -out "$stage/data" -dev "$2" >&2
for result in "$stage"/data/info_*; do
    rm -rf "$result/collection"
    ! compgen -G "$result/aicerror*/info.txt" >/dev/null || echo "result=$result"
done
)";

/// asys exits with 0 whatever happens.
std::string lastComplaintOfAsys(const std::string& printed)
{
    constexpr std::string_view mark = "[ASYS] [ERROR]: ";
    const std::size_t at = printed.rfind(mark);
    return at == std::string::npos ? "" : printed.substr(at + mark.size(), printed.find('\n', at) - at - mark.size());
}

/// `asys launch` would hold the job's output back, and slow the job with INFO logs and graph dumps.
void runJob(HostRun& run)
{
    run.setState(msg("Running the job, and then collecting"));
    const LongScript script{.text = jobScript};
    if (run.request.hosts.size() == 1) {
        const ReadingsRecorder readings = run.recordReadings(false);
        run.follow(script);
    } else {
        run.follow(script);
    }
    run.noteJobStatus();
}

void runJobInContainer(HostRun& run, const Host& container)
{
    CaptureRequest request = run.request;
    request.stageParent = CaptureRequest().stageParent;
    request.token += "-job";
    HostRun inside(request, container, run.services, run.monitor);
    run.outcome = inside.finish(attempt([&] {
        inside.prepare();
        runJob(inside);
    }));
}

/// Returns the bundle's path on the host.
std::string runAsys(HostRun& run, const std::string& folder)
{
    run.requireTool("asys");
    run.setState(msg("Collecting"));
    Words arguments = asysCommand(run.request);
    arguments.insert(arguments.begin(), folder);

    // A Stop that has ended the job is not meant for asys.
    const bool wasStopped = run.shouldStop();
    run.follow({.text = asysScript,
                .arguments = arguments,
                .prelude = R"(hear() { kill -TERM -- "-$job"; })",
                .isStoppedByFollower = wasStopped});
    if (run.shouldStop() && !wasStopped)
        run.report(Severity::Warning, msg("asys was stopped, so the bundle may lack files."));

    const std::string complaint = lastComplaintOfAsys(run.log.end());
    std::string bundle = PrintedFacts(run.ask(bundlesScript).output)["bundle"];
    if (bundle.empty())
        throw Error(msg("asys made no bundle: %1").with(complaint.empty() ? lastLinesOf(run.log.end(), 2) : complaint));
    if (!complaint.empty())
        run.report(Severity::Warning, msg("The bundle may lack files, since asys says: %1").with(complaint));
    return bundle;
}

/// asys sees no container, and no variable that a start script has set. These files go where it would have put them, or
/// without a bundle into the host's folder.
/// Returns whether there were any.
bool fetchJobFiles(HostRun& run, const Host& where, bool wantsUsualLogs, const std::optional<Path>& bundle)
{
    Words arguments = {run.request.workingFolder, wantsUsualLogs ? "1" : ""};
    std::ranges::copy(run.request.jobPlaces, std::back_inserter(arguments));
    std::ranges::copy(run.outcome.jobPlaces, std::back_inserter(arguments));
    const std::string script = std::string(resourceText("host/processes.sh")).append(resourceText("host/job_files.sh"));
    const ScriptResult found =
        askHost(where, asInUsersShell(script), arguments, std::chrono::minutes(2), run.monitor.progress);
    if (found.status != 0)
        throw Error(msg("There is no folder %1 on %2.").with(run.request.workingFolder, where.title()));

    const PrintedFacts places(found.output);
    const Path logs = bundle ? *bundle / logsInBundle : run.localFolder() / "process_log";
    const Path dumps = bundle ? *bundle / "dfx/data-dump" : run.localFolder() / "data-dump";
    for (const auto& [kind, target] : {std::pair("logs", logs), {"dumps", dumps}}) {
        for (const std::string& folder : places.all(kind)) {
            for (const ImportNote& omission : run.services.fetch({where, folder}, target, run.monitor.progress))
                run.report(omission.severity, omission.withFile());
        }
    }
    if (!std::filesystem::exists(dumps))
        run.report(Severity::Note, msg("No exception dump was found. A job writes it into the folder in which it runs; "
                                       "name that folder, and the job's container."));
    return !found.output.empty();
}

/// The system's logs, the state of the devices, and the files that the user has named. Returns whether there were any
/// of the last.
bool fetchHostLogs(HostRun& run)
{
    const std::string folder = run.request.dataFolder() + "/host";
    Words arguments = {folder, run.request.workingFolder};
    std::ranges::copy(run.request.furtherFiles, std::back_inserter(arguments));
    run.setState(msg("Reading the host's own logs"));
    const PrintedFacts facts = run.factsOf(
        {.text = std::string(resourceText("host/host_logs.sh")), .arguments = arguments, .needsUsersShell = false});
    if (!facts["unreadable"].empty())
        run.report(Severity::Note,
                   msg("The system's log could not be read, which may need root. Only it tells of the OOM killer."));
    for (const std::string& pattern : facts.all("unmatched"))
        run.report(Severity::Warning, msg("No file matches %1.").with(pattern));
    for (const ImportNote& omission : run.services.fetch({run.host, folder}, run.localFolder(), run.monitor.progress))
        run.report(omission.severity, omission.withFile());
    return !facts["copied"].empty();
}

/// In the vendor's layout of a cluster's logs, CANN's lie in `process_log`.
void linkProcessLog(const Path& bundle)
{
    std::error_code ignored; // An earlier collection has made it, or the disk has no links. Faultline needs none.
    if (std::filesystem::exists(bundle / logsInBundle))
        std::filesystem::create_directory_symlink(bundle.filename() / logsInBundle,
                                                  bundle.parent_path() / "process_log", ignored);
}

void replayFault(HostRun& run, const std::string& bundle)
{
    run.setState(msg("Replaying the fault with msaicerr"));
    const PrintedFacts facts = run.factsOf({replayScript, {bundle, std::to_string(*run.request.replayDevice)}});
    if (!facts["result"].empty())
        run.fetch(facts["result"]);
    else if (!facts["absent"].empty())
        run.report(Severity::Warning,
                   msg("CANN on %1 has no tools/msaicerr, so nothing was replayed.").with(run.host.title()));
    else
        run.report(Severity::Warning, msg("msaicerr gave no result: %1").with(lastLinesOf(run.log.end(), 1)));
}

} // namespace

void runCollect(HostRun& run)
{
    const CaptureRequest& request = run.request;
    const Host& ofJob = *std::ranges::find(request.hosts, run.host.destination, &Host::destination);
    const bool isInContainer = !ofJob.container.empty();
    if (!request.command.empty() && isInContainer)
        runJobInContainer(run, ofJob);
    else if (!request.command.empty())
        runJob(run);

    const Result<std::string> bundle = attempt([&] {
        if (!request.usesAsys)
            throw Error(msg("asys was not run."));
        return runAsys(run, isInContainer ? "" : request.workingFolder);
    });
    run.monitor.progress.throwIfCancelled();
    std::optional<Path> local;
    if (bundle) {
        run.fetch(*bundle);
        local = run.localFolder() / Path(*bundle).filename();
    }

    const Result<bool> hasJobFiles =
        attempt([&] { return fetchJobFiles(run, ofJob, isInContainer || !bundle, local); });
    run.monitor.progress.throwIfCancelled();
    if (!hasJobFiles)
        run.report(Severity::Error,
                   msg("The job's own logs and dumps are missing. %1").with(hasJobFiles.error().message()));
    if (!bundle && !hasJobFiles.value_or(false) && request.furtherFiles.empty())
        throw Error(request.usesAsys ? bundle.error().message()
                                     : msg("There are no logs of CANN on %1.").with(ofJob.title()));

    const bool hasFurtherFiles = fetchHostLogs(run);
    if (local)
        linkProcessLog(*local);
    if (!bundle && !hasJobFiles.value_or(false) && !hasFurtherFiles)
        throw Error(msg("There are no logs of CANN on %1.").with(ofJob.title()));
    run.outcome.hasData = true;
    if (!bundle && request.usesAsys)
        run.report(Severity::Warning,
                   msg("%1 So there are only the job's own logs and dumps.").with(bundle.error().message()));
    else if (bundle && request.replayDevice && !run.shouldStop())
        replayFault(run, *bundle);
}

} // namespace faultline::hosts
