#include "core/hosts/recording/host_run.h"

#include "core/base/platform/system.h"
#include "core/base/re2.h"
#include "core/hosts/ssh/line_cutter.h"
#include "resources/resource_text.h"

#include <fmt/format.h>

#include <cstring>
#include <map>

namespace faultline::hosts {

namespace {

constexpr std::int64_t leastFreeKib = 16 << 10;

constexpr const char* prepareScript = R"(
free=$(df -Pk "${stage%/*}/" | awk 'NR == 2 { print $4 }')
((${free:-$1} >= $1)) || { echo "No space left on device" >&2; exit 1; }
printf '%s\n' "lacks_login=$faultline_lacks_login" "path=$PATH" "cann=$cann"
mkdir -m 700 "$stage" || exit 1
mkdir "$stage/data" && printf '%s' "$2" >"$stage/job.sh" || { rm -rf "$stage"; exit 1; }
)";

/// The user's command may hold secrets, so it never stays.
constexpr const char* tidyScript = R"sh(
echo "free=$(df -Pk "$stage" | awk 'NR == 2 { print $4 }')"
rm -f "$stage/job.sh"
if [[ $1 == keep || ($1 == keep-data && -n $(ls -A "$stage/data")) ]]; then echo kept=1; else rm -rf "$stage"; fi
)sh";

constexpr const char* jobStatusScript = R"sh(
[[ -e $stage/job.sh ]] || echo started=1
echo "left=$(sort -u "$stage/job.left" | head -n 5 | xargs -d '\n')"
echo "status=$(cat "$stage/job.status")"
)sh";

constexpr const char* torchListingScript = R"(
folder=$1
[[ $folder != "~" && $folder != "~/"* ]] || folder=$HOME${folder:1}
folder=$(realpath -ms -- "$folder")
for capture in "$folder"/*_ascend_pt; do
    [[ ! -d $capture ]] || echo "capture=$capture"
done
)";

Path localFolderOf(const CaptureRequest& request, const Host& host)
{
    std::string name = request.hosts.size() > 1 ? host.destination : "";
    std::ranges::replace(name, '/', '_');
    return request.folder / name;
}

std::string placeOn(const Host& host, const std::string& path)
{
    return host.destination.empty() || !host.container.empty() ? path : host.destination + ':' + path;
}

/// By the numbers of Linux, which this machine need not share.
std::string_view describeSignal(int number)
{
    static const std::map<int, std::string_view> causes = {{1, "Hangup"},
                                                           {2, "Interrupt"},
                                                           {3, "Quit"},
                                                           {4, "Illegal instruction"},
                                                           {5, "Trace/breakpoint trap"},
                                                           {6, "Aborted"},
                                                           {7, "Bus error"},
                                                           {8, "Floating point exception"},
                                                           {9, "Killed"},
                                                           {10, "User defined signal 1"},
                                                           {11, "Segmentation fault"},
                                                           {12, "User defined signal 2"},
                                                           {13, "Broken pipe"},
                                                           {14, "Alarm clock"},
                                                           {15, "Terminated"},
                                                           {24, "CPU time limit exceeded"},
                                                           {25, "File size limit exceeded"},
                                                           {31, "Bad system call"}};
    return causes.contains(number) ? causes.at(number) : "see signal(7)";
}

} // namespace

HostRun::HostRun(const CaptureRequest& wanted, const Host& where, const CaptureServices& helpers,
                 CaptureMonitor& watcher)
    : request(wanted),
      host(where),
      services(helpers),
      monitor(watcher),
      log(localFolderOf(wanted, where) / fmt::format("{}-{}.log", modeName(wanted.mode), wanted.token),
          wanted.hosts.size() > 1 ? where.destination + ": " : "", watcher)
{}

std::string HostRun::inEnvironment(std::string_view script, bool needsUsersShell) const
{
    const std::string cann = m_cann.empty() ? "" : fmt::format("faultline_cann={}\n", shellWord(m_cann));
    if (!m_shell || (needsUsersShell && (*m_shell)["lacks_login"].empty()))
        return cann + asInUsersShell(script);
    return fmt::format("{}export PATH={} ASCEND_HOME_PATH={}\n{}", cann, shellWord((*m_shell)["path"]),
                       shellWord((*m_shell)["cann"]), withCann(script));
}

Path HostRun::localFolder() const
{
    return localFolderOf(request, host);
}

ScriptResult HostRun::ask(std::string_view script, const Words& arguments) const
{
    return askHost(host, inEnvironment(fmt::format("stage={}\n{}", request.stage(), script), false), arguments,
                   std::chrono::minutes(2), monitor.progress);
}

void HostRun::prepare()
{
    setState(msg("Preparing %1").with(host.title()));
    const std::string job =
        fmt::format("stage={}\nfolder={}\nset -- {}\n{}\n{}", request.stage(), shellWord(request.workingFolder),
                    shellLine(request.command), resourceText("host/processes.sh"), resourceText("host/job.sh"));
    const ScriptResult result = ask(prepareScript, {std::to_string(leastFreeKib), job});
    if (result.status != 0)
        throw Error(msg("%1 cannot be made on %2: %3. Choose another staging folder.")
                        .with(request.stage(), host.title(), lastLinesOf(result.errors, 1)));
    m_hasStage = true;
    m_shell.emplace(result.output);
    if (!(*m_shell)["lacks_login"].empty())
        report(Severity::Warning, joined({unreadableShellProblem(), unreadableShellAdvice()}, " "));
}

void HostRun::requireTool(const std::string& name) const
{
    if (ask(R"(command -v -- "$1")", {name}).status != 0)
        throw Error(msg("There is no %1 on %2. The doctor says what is missing.").with(name, host.title()));
}

int HostRun::follow(const LongScript& script)
{
    HostProcess process(host,
                        supervised(inEnvironment(script.text, script.needsUsersShell),
                                   fmt::format("stage={}\n{}", request.stage(), script.prelude)),
                        script.arguments, monitor.progress);
    LineCutter errors;
    bool isTold = script.isStoppedByFollower;
    while (!process.isAtEnd()) {
        monitor.progress.throwIfCancelled();
        if (!isTold && shouldStop()) {
            isTold = true;
            setState(msg("Stopping"));
            process.sendLine("stop");
        }

        const std::string output = process.readSome();
        log.add(errors.add(process.takeFreshErrors()));
        if (script.follow)
            script.follow(output, process);
    }
    log.add(errors.add("\n"));
    return process.exitStatus();
}

PrintedFacts HostRun::factsOf(LongScript script)
{
    std::string printed;
    script.follow = [&printed](std::string_view output, HostProcess&) { printed += output; };
    script.isStoppedByFollower = true;
    follow(script);
    return PrintedFacts(printed);
}

void HostRun::noteRecording()
{
    setState(msg("Recording"));
    if (request.duration)
        m_deadline = std::chrono::steady_clock::now() + *request.duration;
}

bool HostRun::shouldStop() const
{
    return monitor.isStopped() || std::chrono::steady_clock::now() >= m_deadline.load();
}

ReadingsRecorder HostRun::recordReadings(bool isProfiled) const
{
    return {{.host = host.quietly(), .program = services.program}, isProfiled, monitor.recorder};
}

void HostRun::noteJobStatus()
{
    constexpr int cannotRun = 126;
    constexpr int notFound = 127;
    constexpr int signalled = 128;
    constexpr int signalCount = 65; // Of Linux, which the job runs on.
    static const RE2 ascendError(
        R"(\[ERROR\] [A-Z_]+\(|\bE[A-Z0-9]\d{4}\b|\bERR\d{5}\b|(?i:aicore|aivec|NPU out of memory))", RE2::Latin1);
    const PrintedFacts facts(ask(jobStatusScript).output);
    outcome.jobStatus = parseInteger(facts["status"]);
    noteJobPlaces();
    if (!outcome.jobStatus && !facts["started"].empty()) {
        report(Severity::Error,
               msg("The job was ended before it had finished, since the script that watches over it was killed."));
        return;
    }

    const int status = outcome.jobStatus.value_or(0);
    if (status == 0 && !facts["left"].empty())
        report(Severity::Warning,
               msg("The job left processes behind that used no NPU, and they were ended: %1.").with(facts["left"]));
    if (status == 0)
        return;
    if (shouldStop()) {
        report(Severity::Note, msg("The job was stopped, and has the status %1.").with(status));
        return;
    }

    outcome.hasJobDied = true;
    outcome.hasAscendError = RE2::PartialMatch(log.end(), ascendError);
    if (status == cannotRun || status == notFound) {
        report(
            Severity::Warning,
            msg("The job ended with status %1: its folder, or a command, is missing or cannot be run.").with(status));
        return;
    }
    if (status > signalled && status < signalled + signalCount)
        report(
            Severity::Warning,
            msg("The job was ended by signal %1 (%2).").with(status - signalled, describeSignal(status - signalled)));
    else
        report(Severity::Warning, msg("The job ended with status %1.").with(status));
}

void HostRun::noteJobPlaces()
{
    const ScriptResult places = ask(R"(sort -u "$stage/places")");
    forEachLine(places.output, [this](std::string_view line) { outcome.jobPlaces.emplace_back(line); });
}

void HostRun::noteJobVanished(std::int64_t pid)
{
    report(Severity::Warning, msg("Process %1 ended during the capture, so its data may be cut short.").with(pid));
    const std::scoped_lock lock(m_mutex);
    outcome.hasJobDied = true;
}

void HostRun::report(Severity severity, Message text)
{
    const std::scoped_lock lock(m_mutex);
    outcome.report.push_back({severity, request.hosts.size() > 1 ? host.destination : "", std::move(text)});
}

std::size_t HostRun::bringMsprofCaptures()
{
    setState(msg("Exporting"));
    const PrintedFacts captures = factsOf({.text = std::string(resourceText("host/export.sh")),
                                           .arguments = {request.dataFolder(), request.exportType},
                                           .needsUsersShell = false});
    if (!captures["exported"].empty() && contains(log.end(), "An exception has occurred in process Export")) {
        report(Severity::Warning, msg("A part of msprof's export failed, so data may be missing."));
        keepStage();
    }
    return bring(captures, request.dataFolder() + '/',
                 contains(log.end(), "No analysis script found") ? msg("msprof lacks its exporter, msprof.py.")
                                                                 : msg("msprof's output says why."));
}

std::size_t HostRun::bringTorchCaptures(const Words& folders)
{
    setState(msg("Parsing"));
    Words arguments = folders;
    arguments.insert(arguments.begin(), request.python);
    return bring(factsOf({std::string(resourceText("host/analyse.sh")), arguments}), "",
                 msg("%1 must be the job's own Python, with torch_npu; its output says more.").with(request.python));
}

std::size_t HostRun::bring(const PrintedFacts& captures, const std::string& parent, const Message& exportAdvice)
{
    for (const std::string& name : captures.all("raw")) {
        report(Severity::Error,
               msg("%1 could not be exported. %2")
                   .with(placeOn(host, parent + name),
                         outcome.hasJobDied ? msg("The job may not have finished writing it.") : exportAdvice));
        m_keepsStage |= (parent + name).starts_with(request.stage());
    }
    for (const std::string& name : captures.all("partial")) {
        report(Severity::Error,
               msg("%1 was exported only in part. %2").with(placeOn(host, parent + name), exportAdvice));
        m_keepsStage |= (parent + name).starts_with(request.stage());
        fetchExports(parent + name);
    }
    for (const std::string& name : captures.all("exported"))
        fetchExports(parent + name);
    if (!m_keepsStage && !captures.all("exported").empty() &&
        (parent + captures["exported"]).starts_with(request.stage()))
        requireWholeImport(captures.all("exported"));
    return captures.all("raw").size() + captures.all("partial").size() + captures.all("exported").size();
}

/// Only the import can tell that an export is whole, and the raw data is the only way to another.
void HostRun::requireWholeImport(const Words& names)
{
    setState(msg("Importing"));
    for (const ImportNote& note : services.import(request.folder, monitor.progress)) {
        const auto isAbout = [&](const std::string& name) {
            return contains(note.file, Path(name).filename().string());
        };
        if (note.severity != Severity::Note && std::ranges::any_of(names, isAbout)) {
            report(Severity::Warning,
                   msg("The raw data is kept, since its export was not imported whole: %1").with(note.withFile()));
            keepStage();
            return;
        }
    }
}

void HostRun::fetchExports(const std::string& remote)
{
    ImportReport notes;
    const bool hasCase =
        services.fetchCase({host, remote}, localFolder() / Path(remote).filename(), notes, monitor.progress);
    for (const ImportNote& note : notes)
        report(note.severity, note.withFile());
    if (!hasCase) {
        fetch(remote);
        return;
    }

    outcome.hasData = true;
    m_keepsStage |= remote.starts_with(request.stage()); // The exports are nowhere else.
}

void HostRun::fetch(const std::string& remote)
{
    setState(msg("Fetching"));
    const Path local = localFolder() / Path(remote).filename();
    for (const ImportNote& omission : services.fetch({host, remote}, local, monitor.progress)) {
        report(omission.severity, omission.withFile());
        keepStage();
    }
    outcome.hasData = true;
}

Words HostRun::torchCapturesIn(const std::string& folder) const
{
    return PrintedFacts(ask(torchListingScript, {folder}).output).all("capture");
}

/// It has a `Progress` of its own, since it also follows a Cancel.
void HostRun::tidyUp(bool hasFailed)
{
    const char* wish = hasFailed ? "keep-data" : "remove";
    if (m_keepsStage || request.keepsStage)
        wish = "keep";
    const Result<ScriptResult> result = attempt([&] {
        return runScript(hasFailed ? host.quietly() : host, fmt::format("stage={}\n{}", request.stage(), tidyScript),
                         {wish}, std::chrono::seconds(20), Progress());
    });

    const PrintedFacts facts(result ? result->output : "");
    const std::optional<std::int64_t> free = parseInteger(facts["free"]);
    if ((free && free < leastFreeKib) || contains(log.end(), "No space left on device"))
        report(Severity::Warning,
               msg("A disk is full on %1, so data may be missing. Make room, or choose another staging folder.")
                   .with(host.title()));
    if (!result || !result->status || !facts["kept"].empty())
        report(hasFailed ? Severity::Warning : Severity::Note,
               msg("The data so far stays on %1, in %2. Delete that folder once you no longer need it.")
                   .with(host.title(), request.stage()));
}

CaptureOutcome HostRun::finish(const Result<void>& result)
{
    if (!result)
        report(Severity::Error, result.error().message());
    if (m_hasStage)
        tidyUp(!result);
    if (log.isCut())
        report(Severity::Warning, msg("%1: could not be written to its end.").with(log.path().string()));
    outcome.hasData |= monitor.recorder.counts().records > 0;
    return outcome;
}

} // namespace faultline::hosts
