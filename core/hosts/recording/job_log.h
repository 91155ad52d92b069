#pragma once

#include "core/base/path.h"
#include "core/hosts/recording/capture_monitor.h"

namespace faultline::hosts {

/// What a job and the tools around it print, with secrets masked: shown, and kept as a file. Thread-safe.
class JobLog {
public:
    /// `prefix` goes before each line that is shown.
    JobLog(Path path, std::string prefix, CaptureMonitor& monitor)
        : m_path(std::move(path)), m_prefix(std::move(prefix)), m_monitor(monitor)
    {}

    void add(std::string lines);

    /// The last 64 KiB or so.
    std::string end() const;

    /// Whether the file lacks some of it.
    bool isCut() const { return m_file.fail(); }

    const Path& path() const { return m_path; }

private:
    Path m_path;
    std::string m_prefix;
    CaptureMonitor& m_monitor;
    mutable std::mutex m_mutex;
    std::ofstream m_file;
    std::string m_end;
};

} // namespace faultline::hosts
