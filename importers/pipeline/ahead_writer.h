#pragma once

#include "core/base/parallel.h"
#include "core/case/file/case_writer.h"

#include <mutex>

namespace faultline::importers {

/// Writes the blocks of the job whose turn is next while its other blocks are still being encoded. An error is left
/// for that job's commit to meet again. Thread-safe.
class AheadWriter {
public:
    /// Whoever else uses `writer` meanwhile holds `writerMutex`.
    AheadWriter(CaseWriter& writer, std::mutex& writerMutex);

    void announce(std::size_t job, const std::shared_ptr<const BlockBuffer>& blocks);

    /// All jobs before this one are committed. The caller holds `writerMutex`.
    void setNextJob(std::size_t job) { m_nextJob = job; }

private:
    void keepWriting(const std::stop_token& stop);
    std::shared_ptr<const BlockBuffer> blocksOf(std::size_t job);

    CaseWriter& m_writer;
    std::mutex& m_writerMutex;
    std::size_t m_nextJob = 0;
    std::mutex m_blocksMutex;
    std::map<std::size_t, std::weak_ptr<const BlockBuffer>> m_blocksOfJobs;
    StoppableTask m_task;
};

} // namespace faultline::importers
