#pragma once

#include "core/base/path.h"
#include "core/base/result.h"
#include "core/hosts/recording/commands.h"
#include "core/hosts/recording/job_log.h"
#include "core/hosts/recording/readings.h"
#include "core/hosts/recording/run_capture.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/printed_facts.h"

namespace faultline::hosts {

/// A script that runs for as long as it takes. What it prints to standard error goes to the log.
struct LongScript {
    std::string text;
    Words arguments;

    /// Called at least ten times a second, with what has come on standard output.
    std::function<void(std::string_view output, HostProcess& process)> follow;

    /// Defines `hear`, which gets each line that is sent. Stop sends one, unless `isStoppedByFollower`.
    std::string prelude = R"(hear() { : >"$stage/stop"; })";
    bool isStoppedByFollower = false;

    /// Whether it needs all variables of the user's shell. Otherwise it gets only the path and CANN from there.
    bool needsUsersShell = true;
};

/// A capture on one host: the steps that all modes share. Errors are thrown as an `Error`.
/// Scripts run in the user's and CANN's environment, and with the variable `stage`.
class HostRun {
public:
    HostRun(const CaptureRequest& wanted, const Host& where, const CaptureServices& helpers, CaptureMonitor& watcher);

    /// Makes the stage, with `job.sh` if there is a command.
    void prepare();
    void requireTool(const std::string& name) const;

    ScriptResult ask(std::string_view script, const Words& arguments = {}) const;

    /// Returns its exit status.
    int follow(const LongScript& script);

    /// What a long script prints to standard output.
    PrintedFacts factsOf(LongScript script);

    void setState(Message state) const { monitor.progress.setActivity(std::move(state)); }

    /// The request's duration counts from here.
    void noteRecording();

    /// Stop was asked for, or the duration is over.
    bool shouldStop() const;

    [[nodiscard]] ReadingsRecorder recordReadings(bool isProfiled = true) const;

    /// Reads how the command ended, and warns unless that was well.
    void noteJobStatus();
    void noteJobVanished(std::int64_t pid);
    void report(Severity severity, Message text);

    /// Export what needs it, and fetch the results. Both return how many captures there were.
    std::size_t bringMsprofCaptures();
    std::size_t bringTorchCaptures(const Words& folders);

    /// `remote` is a folder, which becomes one of the same name here.
    void fetch(const std::string& remote);

    /// Where this host's files go.
    Path localFolder() const;

    /// For all later scripts, whatever the user has chosen.
    void useCann(std::string root) { m_cann = std::move(root); }

    /// Reads what processes.sh has noted.
    void noteJobPlaces();

    /// The names of the captures of torch_npu in a folder, as absolute paths.
    Words torchCapturesIn(const std::string& folder) const;

    void keepStage() { m_keepsStage = true; }

    /// Removes the stage, unless it holds data that is nowhere else.
    CaptureOutcome finish(const Result<void>& result);

    const CaptureRequest& request;
    const Host host;
    const CaptureServices& services;
    CaptureMonitor& monitor;
    CaptureOutcome outcome;
    JobLog log;

private:
    std::size_t bring(const PrintedFacts& captures, const std::string& parent, const Message& exportAdvice);
    void fetchExports(const std::string& remote);
    void tidyUp(bool hasFailed);
    std::string inEnvironment(std::string_view script, bool needsUsersShell) const;

    void requireWholeImport(const Words& names);

    std::string m_cann;
    std::optional<PrintedFacts> m_shell; ///< What `prepare` has learnt of the user's shell.
    std::mutex m_mutex;
    std::atomic<std::chrono::steady_clock::time_point> m_deadline = std::chrono::steady_clock::time_point::max();
    bool m_hasStage = false;
    bool m_keepsStage = false;
};

/// The modes, each in a file of its own.
void runLaunch(HostRun& run);
void runAttach(HostRun& run);
void runSteps(HostRun& run);
void runServe(HostRun& run);
void runLive(HostRun& run);
void runCollect(HostRun& run);
void runStacks(HostRun& run);
void runKernel(HostRun& run);

} // namespace faultline::hosts
