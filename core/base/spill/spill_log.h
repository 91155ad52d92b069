#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// Bytes that are set aside to be read back later. All logs of the program share one budget of memory, and use
/// temporary files beyond it. Thread-safe.
class SpillLog {
public:
    SpillLog();
    ~SpillLog();
    SpillLog(const SpillLog&) = delete;
    SpillLog& operator=(const SpillLog&) = delete;

    /// Returns their address. Once it has failed, every later call fails too, so that no loss goes unnoticed.
    std::uint64_t append(std::string_view bytes);
    void read(std::uint64_t address, std::span<char> bytes) const;
    void throwIfFailed() const;

private:
    class Pool;
    struct Segment;

    std::uint64_t reserve(std::size_t size);
    Segment segmentAt(std::uint64_t address) const;

    std::shared_ptr<Pool> m_pool;
    mutable std::mutex m_mutex;
    std::vector<Segment> m_segments;
    std::uint64_t m_size = 0;
    std::optional<Error> m_failure;
};

using SpillLogPointer = std::shared_ptr<SpillLog>;

} // namespace faultline::inline base
