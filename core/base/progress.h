#pragma once

#include "core/base/message.h"

#include <atomic>
#include <cstdint>
#include <mutex>

namespace faultline::inline base {

/// Shared between long work, which reports to it, and whoever watches or cancels that work. Thread-safe.
class Progress {
public:
    void expect(std::uint64_t units) { m_total += units; }

    /// Counts work as done. Throws if the work was cancelled.
    void advance(std::uint64_t units);
    double fraction() const;

    void setActivity(Message activity);
    Message activity() const;

    /// Safe to call from a signal handler.
    void cancel() { m_isCancelled = true; }

    bool isCancelled() const { return m_isCancelled; }

    void throwIfCancelled() const;

private:
    std::atomic<std::uint64_t> m_total = 0;
    std::atomic<std::uint64_t> m_done = 0;
    std::atomic<bool> m_isCancelled = false;
    mutable std::mutex m_mutex;
    Message m_activity;
};

} // namespace faultline::inline base
