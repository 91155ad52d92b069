#pragma once

#include "core/base/path.h"
#include "core/base/platform/system.h"
#include "core/case/model/source.h"
#include "core/hosts/recording/capture_monitor.h"

#include <functional>

namespace faultline::hosts {

struct CaptureOutcome {
    bool hasData = false;         ///< Whether the request's folder now holds something to open.
    std::optional<int> jobStatus; ///< Of a job that we started; 128 and more for a signal.
    bool hasJobDied = false;      ///< It failed or vanished, and not because of Stop.
    bool hasAscendError = false;  ///< Near the end of its output.
    ImportReport report;          ///< What went wrong, and where data was left.

    /// Where the job's processes were seen to write, each as `logs=PATH` or `dumps=PATH`.
    std::vector<std::string> jobPlaces;
};

struct CaptureServices {
    /// Copies what an import would read of a host's folder into a local one. Returns what was left out.
    std::function<ImportReport(const RemotePath&, const Path&, Progress&)> fetch;

    /// Tries to bring only the case of that folder, and returns whether it has. The report may tell why not.
    std::function<bool(const RemotePath&, const Path&, ImportReport&, Progress&)> fetchCase;

    /// Imports a capture's folder, and returns the import's report.
    std::function<ImportReport(const Path&, Progress&)> import;
    Path program = ownProgram(); ///< See `DeviceReader`.
};

/// Carries a request out to its end, on the calling thread. It throws only before it has started anything.
CaptureOutcome runCapture(const CaptureRequest& request, const CaptureServices& services, CaptureMonitor& monitor);

struct AttachableJob {
    std::int64_t pid = 0;
    std::string command;
};

std::vector<AttachableJob> attachableJobs(const Host& host, const Progress& progress);

/// What to tell a user whose host has none.
Message noAttachableJobAdvice(const Host& host);

} // namespace faultline::hosts
