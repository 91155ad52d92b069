#include "core/base/spill/spill_log.h"

#include "core/base/parallel.h"
#include "core/base/platform/scratch_file.h"
#include "core/base/platform/system.h"
#include "core/base/spill/piece_sizes.h"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

namespace faultline::inline base {

namespace {

constexpr std::size_t segmentSize = std::size_t{256} << 10;

/// A file takes one write at a time, so many threads need several.
constexpr std::size_t mostScratchFiles = 32;

} // namespace

/// A part of a log, either in memory or in a file.
struct SpillLog::Segment {
    char* memory = nullptr;
    const ScratchFile* file = nullptr;
    std::uint64_t offset = 0;
};

/// Hands out segments, and uses again those that come back. It lives as long as any log does.
class SpillLog::Pool {
public:
    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    /// The system takes a while to free a large file.
    ~Pool()
    {
        forEachInParallel(m_files.size(), m_files.size(), [this](std::size_t file) { m_files[file].reset(); });
        m_memory.clear();
        if (!m_files.empty())
            returnFreeMemory();
    }

    static std::shared_ptr<Pool> shared()
    {
        static std::mutex mutex;
        static std::weak_ptr<Pool> current;

        const std::scoped_lock lock(mutex);
        std::shared_ptr<Pool> pool = current.lock();
        if (!pool) {
            pool = std::make_shared<Pool>();
            current = pool;
        }
        return pool;
    }

    Segment take()
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_free.empty()) {
            const Segment segment = m_free.back();
            m_free.pop_back();
            return segment;
        }
        if (m_memory.size() * segmentSize < PieceSizes::current().memoryBytes)
            return {.memory = m_memory.emplace_back(std::make_unique_for_overwrite<Memory>())->data()};

        const std::size_t file = m_segmentsInFiles % m_fileCount;
        if (file == m_files.size())
            m_files.push_back(std::make_unique<ScratchFile>());
        const std::uint64_t offset = m_segmentsInFiles / m_fileCount * segmentSize;
        ++m_segmentsInFiles;
        return {.file = m_files[file].get(), .offset = offset};
    }

    void giveBack(const std::vector<Segment>& segments)
    {
        const std::scoped_lock lock(m_mutex);
        for (const Segment& segment : segments) {
            if (segment.memory)
                m_free.push_back(segment);
            else
                m_free.push_front(segment);
        }
    }

private:
    using Memory = std::array<char, segmentSize>;

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Memory>> m_memory;
    std::vector<std::unique_ptr<ScratchFile>> m_files;
    std::size_t m_fileCount = std::min(mostScratchFiles, 2 * availableThreads());
    std::uint64_t m_segmentsInFiles = 0;
    std::deque<Segment> m_free; ///< Those in memory are at the back.
};

SpillLog::SpillLog() : m_pool(Pool::shared()) {}

SpillLog::~SpillLog()
{
    m_pool->giveBack(m_segments);
}

std::uint64_t SpillLog::append(std::string_view bytes)
{
    try {
        const std::uint64_t start = reserve(bytes.size());
        for (std::uint64_t address = start; !bytes.empty();) {
            const Segment segment = segmentAt(address);
            const std::size_t within = address % segmentSize;
            const std::string_view part = bytes.substr(0, segmentSize - within);
            if (segment.memory)
                part.copy(segment.memory + within, part.size());
            else
                segment.file->write(segment.offset + within, part);
            address += part.size();
            bytes.remove_prefix(part.size());
        }
        return start;
    } catch (const Error& failure) {
        const std::scoped_lock lock(m_mutex);
        m_failure = failure;
        throw;
    }
}

void SpillLog::read(std::uint64_t address, std::span<char> bytes) const
{
    while (!bytes.empty()) {
        const Segment segment = segmentAt(address);
        const std::size_t within = address % segmentSize;
        const std::span<char> part = bytes.first(std::min(bytes.size(), segmentSize - within));
        if (segment.memory)
            std::copy_n(segment.memory + within, part.size(), part.data());
        else
            segment.file->read(segment.offset + within, part);
        address += part.size();
        bytes = bytes.subspan(part.size());
    }
}

void SpillLog::throwIfFailed() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        throw Error(*m_failure);
}

std::uint64_t SpillLog::reserve(std::size_t size)
{
    const std::scoped_lock lock(m_mutex);
    while (m_segments.size() * segmentSize < m_size + size)
        m_segments.push_back(m_pool->take());
    return std::exchange(m_size, m_size + size);
}

SpillLog::Segment SpillLog::segmentAt(std::uint64_t address) const
{
    throwIfFailed();
    const std::scoped_lock lock(m_mutex);
    return m_segments[address / segmentSize];
}

} // namespace faultline::inline base
