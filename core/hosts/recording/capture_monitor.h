#pragma once

#include "core/base/progress.h"
#include "core/hosts/recording/recorder.h"

#include <utility>

namespace faultline::hosts {

/// Shared between a running capture and whoever watches it. Thread-safe.
class CaptureMonitor {
public:
    explicit CaptureMonitor(const CaptureRequest& request) : recorder(request) {}

    /// Ends the recording in good order, which is then exported and fetched. Safe to call from a signal handler.
    void stop() { m_isStopped = true; }

    bool isStopped() const { return m_isStopped; }

    /// If nobody takes it, the oldest goes; the capture's log has all.
    void addOutput(std::string_view lines)
    {
        constexpr std::size_t maxHeld = 4 << 20;
        const std::scoped_lock lock(m_mutex);
        if (m_output.size() > maxHeld)
            m_output.erase(0, m_output.find('\n', maxHeld / 2));
        m_output += lines;
    }

    /// The whole lines that have come since the last call.
    std::string takeOutput()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_output, {});
    }

    /// Its activity is the capture's state. Cancelling gives up at once, and leaves the data where it is.
    Progress progress;
    Recorder recorder;

private:
    std::atomic<bool> m_isStopped = false;
    std::mutex m_mutex;
    std::string m_output;
};

} // namespace faultline::hosts
