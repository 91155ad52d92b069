#pragma once

#include "wire.h"

#include <chrono>
#include <condition_variable>
#include <cstring>
#include <deque>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace faultline::collector {

/// The frames on their way from the job's threads to ours. Posting never waits for the link: what does not fit is
/// dropped and counted.
class Outbox {
public:
    using Clock = std::chrono::steady_clock;

    explicit Outbox(std::size_t capacity) : m_capacity(capacity) {}

    /// Memory that is already mapped, if there is some.
    std::string spare()
    {
        const std::lock_guard<std::mutex> lock(m_mutex);
        if (m_spares.empty())
            return {};
        std::string frame = std::move(m_spares.back());
        m_spares.pop_back();
        return frame;
    }

    void post(std::string frame, std::size_t records)
    {
        const std::lock_guard<std::mutex> lock(m_mutex);
        if (m_held + frame.capacity() > m_capacity) {
            m_dropped += records;
            return;
        }
        m_held += frame.capacity();
        m_frames.push_back(std::move(frame));
        m_changed.notify_all();
    }

    void countDropped(std::size_t records)
    {
        const std::lock_guard<std::mutex> lock(m_mutex);
        m_dropped += records;
    }

    /// The next frame, which then tells of the losses so far; empty if none came in time. It goes back to `recycle`.
    std::string take(Clock::time_point deadline)
    {
        std::unique_lock<std::mutex> lock(m_mutex);
        if (!m_changed.wait_until(lock, deadline, [this] { return !m_frames.empty(); }))
            return {};

        std::string frame = std::move(m_frames.front());
        m_frames.pop_front();
        std::memcpy(&frame[offsetof(wire::FrameHeader, dropped)], &m_dropped, sizeof m_dropped);
        m_dropped = 0;
        return frame;
    }

    void recycle(std::string frame)
    {
        constexpr std::size_t maxSpares = 4;
        constexpr std::size_t smallestSpare = 64 << 10;
        const std::lock_guard<std::mutex> lock(m_mutex);
        m_held -= frame.capacity();
        if (m_spares.size() < maxSpares && frame.capacity() >= smallestSpare)
            m_spares.push_back(std::move(frame));
    }

    /// Whatever the room.
    void postLast(std::string frame)
    {
        const std::lock_guard<std::mutex> lock(m_mutex);
        m_held += frame.capacity();
        m_frames.push_back(std::move(frame));
    }

private:
    std::size_t m_capacity;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::string> m_frames;
    std::vector<std::string> m_spares;
    std::size_t m_held = 0; ///< Bytes that wait or are being sent.
    std::uint64_t m_dropped = 0;
};

} // namespace faultline::collector
