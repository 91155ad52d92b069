#pragma once

#include "core/base/path.h"
#include "core/hosts/ssh/host.h"

#include <chrono>

namespace faultline::hosts {

enum class CaptureMode : std::uint8_t { Launch, Attach, Steps, Serve, Live, Collect, Stacks, Kernel };
enum class Preset : std::uint8_t { Mstx, Standard, Full };

/// As the command line spells it.
std::string_view modeName(CaptureMode mode);

/// What to capture, and where. Each mode reads the fields that concern it.
struct CaptureRequest {
    CaptureMode mode = CaptureMode::Launch;
    std::vector<Host> hosts = {{}}; ///< Several only if `spansHosts`.
    Path folder;                    ///< On this machine, for all that the capture brings.

    std::string stageParent = "/tmp";
    std::string token = newToken(); ///< Tells this capture's stage and files from those of others.
    bool keepsStage = false;

    std::vector<std::string> command;
    std::string workingFolder; ///< Of the job; empty for where a shell would start.

    Preset preset = Preset::Standard;
    std::vector<std::string> domains;
    std::vector<std::string> excludedDomains;
    std::string exportType = "db";
    std::optional<std::chrono::seconds> delay;
    std::optional<std::chrono::seconds> duration;

    std::vector<std::int64_t> pids;

    std::string jobFolder; ///< `PROF_CONFIG_PATH` for `Steps`, and `torch_profiler_dir` for `Serve`.
    std::string python = "python3";
    int stepCount = 3;
    std::optional<std::int64_t> startStep;
    std::chrono::seconds patience{600}; ///< Until the job acknowledges a trigger.
    std::string address;

    std::optional<std::chrono::seconds> lastSeconds;
    std::chrono::milliseconds flushPeriod{250};
    std::string collectorFolder; ///< On the host, where it is built already.

    std::optional<int> replayDevice;
    std::vector<std::string> jobPlaces; ///< For `Collect`: see `CaptureOutcome`.

    std::vector<std::string> furtherFiles; ///< For `Collect`: patterns of the shell, such as `logs/rank-*.txt`.
    bool usesAsys = true;
    std::chrono::seconds stackInterval{5}; ///< Between the two snapshots of `Stacks`.

    // For `Kernel`.
    std::string kernelName; ///< Its beginning. Empty for the first kernel of the job.
    int launchCount = 1;
    std::string kernelMetrics = "Roofline";
    std::string simulatedChip; ///< Empty to run on a real one.

    /// Such a mode brings evidence of a failure, and no timeline.
    bool spansHosts() const { return mode == CaptureMode::Collect || mode == CaptureMode::Stacks; }

    static std::string newToken();

    /// The private folder on the host in which vendor tools write, since they refuse many characters in a path.
    std::string stage() const { return (Path(stageParent) / ("faultline-" + token)).string(); }

    std::string dataFolder() const { return stage() + "/data"; }

    /// With a stage of that host's own, since hosts may share the staging folder.
    CaptureRequest forHost(std::size_t index) const;

    /// Throws, with what to change, if it cannot be carried out.
    void check() const;
};

} // namespace faultline::hosts
