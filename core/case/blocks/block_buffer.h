#pragma once

#include "core/case/blocks/capture_index.h"
#include "core/case/blocks/encoded_capture.h"

#include <map>
#include <mutex>

namespace faultline::inline cases {

/// Collects the encoded blocks of a capture in progress. Thread-safe.
class BlockBuffer {
public:
    void put(Part part, std::uint32_t number, std::string frame);

    /// Stores a block under the next free number of its part.
    std::uint32_t append(Part part, std::string frame);

    /// Stores bars as consecutive blocks of slices from `firstBlock` on, with their summaries.
    Row putSlices(std::span<const Bar> bars, std::uint32_t firstBlock);

    /// Stores ranges that are sorted and disjoint as nameless bars, with their summaries.
    Row putActivity(std::span<const TimeRange> ranges);
    Row putReadings(std::span<const Reading> readings);

    std::uint32_t appendedCount(Part part);
    std::vector<EncodedBlock> takeAll();

private:
    Level putBarLevel(std::span<const Bar> bars, Nanos resolution, std::optional<std::uint32_t> firstSliceBlock);
    Level putReadingLevel(std::span<const Reading> readings, Nanos resolution, Nanos lastTime);
    Row putBars(std::span<const Bar> bars, std::optional<std::uint32_t> firstSliceBlock);

    std::mutex m_mutex;
    std::vector<EncodedBlock> m_blocks;
    std::map<Part, std::uint32_t> m_appended;
};

/// The entries that go into the block with this position in a row.
template<typename Entry>
std::span<const Entry> entriesOfBlock(std::span<const Entry> entries, std::size_t block)
{
    const std::size_t first = block * blockCapacity;
    return entries.subspan(first, std::min<std::size_t>(blockCapacity, entries.size() - first));
}

inline std::uint32_t blocksNeededFor(std::size_t entries)
{
    return static_cast<std::uint32_t>((entries + blockCapacity - 1) / blockCapacity);
}

} // namespace faultline::inline cases
