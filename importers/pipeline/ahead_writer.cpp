#include "importers/pipeline/ahead_writer.h"

#include "core/base/spill/piece_sizes.h"
#include "core/base/stopping.h"

#include <chrono>

namespace faultline::importers {

AheadWriter::AheadWriter(CaseWriter& writer, std::mutex& writerMutex)
    : m_writer(writer), m_writerMutex(writerMutex), m_task([this](const std::stop_token& stop) { keepWriting(stop); })
{}

void AheadWriter::announce(std::size_t job, const std::shared_ptr<const BlockBuffer>& blocks)
{
    const std::scoped_lock lock(m_blocksMutex);
    m_blocksOfJobs[job] = blocks;
}

std::shared_ptr<const BlockBuffer> AheadWriter::blocksOf(std::size_t job)
{
    const std::scoped_lock lock(m_blocksMutex);
    return m_blocksOfJobs[job].lock();
}

void AheadWriter::keepWriting(const std::stop_token& stop)
{
    constexpr std::chrono::milliseconds pause(20);

    while (sleepUnlessStopped(stop, pause)) {
        const std::scoped_lock lock(m_writerMutex);
        if (stop.stop_requested())
            return;
        const std::shared_ptr<const BlockBuffer> blocks = blocksOf(m_nextJob);
        if (blocks && !attempt([&] { m_writer.writeAhead(blocks, 4 * PieceSizes::current().rangeBytes); }))
            return;
    }
}

} // namespace faultline::importers
