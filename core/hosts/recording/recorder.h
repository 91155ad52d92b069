#pragma once

#include "core/base/path.h"
#include "core/hosts/recording/capture_request.h"
#include "core/hosts/recording/recording.h"

#include <deque>
#include <fstream>
#include <memory>
#include <mutex>

namespace faultline::hosts {

/// Takes the frames of a running capture. It writes one recording for each process, and keeps the newest frames in
/// memory for the window. In the bounded mode it writes only at the end. Thread-safe.
class Recorder {
public:
    using Clock = std::chrono::steady_clock;
    using Frames = std::vector<std::vector<std::shared_ptr<const std::string>>>;

    struct Counts {
        std::int64_t records = 0; ///< Of the job; readings do not count.
        std::int64_t dropped = 0;
        std::int64_t processes = 0;
    };

    explicit Recorder(CaptureRequest request) : m_request(std::move(request)) {}

    /// Throws if its recording cannot be written; later frames then stay in memory alone.
    void add(const wire::Frame& frame);

    /// Writes what the bounded mode holds, and closes the files.
    void finish();

    Counts counts() const;

    /// For each process of the job its facts and its newest frames: about `maxRecords` in all, none older than `reach`
    /// before that process's last. MSTX has a budget of its own and reaches further, so that long ranges keep their
    /// start.
    Frames newest(std::int64_t maxRecords, Clock::duration reach) const;

private:
    struct HeldFrame {
        std::shared_ptr<const std::string> bytes;
        Clock::time_point arrival;
        std::int64_t records = 0;
    };

    struct FrameQueue {
        std::deque<HeldFrame> frames;
        std::int64_t records = 0;
    };

    struct Process {
        std::vector<std::shared_ptr<const std::string>> facts;
        FrameQueue records;
        FrameQueue marks;
        std::int64_t forgotten = 0;
        Path path;
        std::ofstream file;
    };

    Process& processOf(std::uint32_t pid);
    void forgetOld(Process& process, Clock::time_point now) const;
    static void write(Process& process, std::string_view bytes);

    CaptureRequest m_request;
    mutable std::mutex m_mutex;
    std::map<std::uint32_t, Process> m_processes; ///< The chips' readings are those of process 0.
    Counts m_counts;
    bool m_hasFailed = false;
};

} // namespace faultline::hosts
