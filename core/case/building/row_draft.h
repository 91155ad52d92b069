#pragma once

#include "core/base/workers.h"
#include "core/case/blocks/block_buffer.h"
#include "core/case/blocks/capture_index.h"
#include "core/case/blocks/summary.h"

#include <deque>
#include <mutex>
#include <optional>

namespace faultline::inline cases {

/// A row whose exact level is encoded stretch by stretch. Threads may add stretches in any order.
class RowDraft {
public:
    explicit RowDraft(BlockBuffer& blocks) : m_blocks(blocks) {}

    /// Slices go into consecutive blocks from `firstBlock` on.
    void addSlices(std::span<const Bar> bars, std::uint32_t firstBlock);

    /// Bars that are no slices, such as the busy time of a layer.
    void addBars(std::span<const Bar> bars);
    void addReadings(std::span<const Reading> readings);

    /// Adds the coarser levels to each of the rows, which must not be empty. It reads their blocks once more.
    static void summarizeAll(const std::vector<RowDraft*>& rows, const Workers& workers);

    /// After `summarizeAll`.
    Row take() { return std::move(m_row); }

private:
    template<typename Entry>
    friend class RowSummarizer;

    void addStretch(Part part, const std::vector<BlockSpan>& blocks, const CellCounts& counts);
    std::vector<SummaryLevel> planLevels();

    BlockBuffer& m_blocks;
    std::mutex m_mutex;
    Row m_row{{Level()}};
    CellCounts m_counts;
};

} // namespace faultline::inline cases
