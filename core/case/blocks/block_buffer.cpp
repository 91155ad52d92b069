#include "core/case/blocks/block_buffer.h"

#include "core/case/blocks/summary.h"

#include <algorithm>

namespace faultline::inline cases {

void BlockBuffer::put(Part part, std::uint32_t number, std::string frame)
{
    const std::scoped_lock lock(m_mutex);
    m_blocks.push_back({part, number, std::move(frame)});
}

std::uint32_t BlockBuffer::append(Part part, std::string frame)
{
    const std::scoped_lock lock(m_mutex);
    return m_blocks.emplace_back(EncodedBlock{part, m_appended[part]++, std::move(frame)}).number;
}

Row BlockBuffer::putSlices(std::span<const Bar> bars, std::uint32_t firstBlock)
{
    return putBars(bars, firstBlock);
}

Row BlockBuffer::putActivity(std::span<const TimeRange> ranges)
{
    std::vector<Bar> bars;
    bars.reserve(ranges.size());
    for (const TimeRange range : ranges)
        bars.push_back({.start = range.begin, .end = range.end});
    return putBars(bars, std::nullopt);
}

Row BlockBuffer::putReadings(std::span<const Reading> readings)
{
    const Nanos lastTime = readings.back().time;
    Row row{{putReadingLevel(readings, 0, lastTime)}};
    summarize(readings, [&](Nanos resolution, std::span<const Reading> level) {
        row.levels.push_back(putReadingLevel(level, resolution, lastTime));
    });
    return row;
}

std::uint32_t BlockBuffer::appendedCount(Part part)
{
    const std::scoped_lock lock(m_mutex);
    return m_appended[part];
}

std::vector<EncodedBlock> BlockBuffer::takeAll()
{
    const std::scoped_lock lock(m_mutex);
    std::ranges::sort(m_blocks, {}, [](const EncodedBlock& block) { return std::pair(block.part, block.number); });
    return std::move(m_blocks);
}

Row BlockBuffer::putBars(std::span<const Bar> bars, std::optional<std::uint32_t> firstSliceBlock)
{
    Row row{{putBarLevel(bars, 0, firstSliceBlock)}};
    summarize(bars, [&](Nanos resolution, std::span<const Bar> level) {
        row.levels.push_back(putBarLevel(level, resolution, std::nullopt));
    });
    return row;
}

Level BlockBuffer::putBarLevel(std::span<const Bar> bars, Nanos resolution,
                               std::optional<std::uint32_t> firstSliceBlock)
{
    Level level{.part = firstSliceBlock ? Part::Slices : Part::Summary, .resolution = resolution};
    for (std::uint32_t block = 0; block < blocksNeededFor(bars.size()); ++block) {
        const auto entries = entriesOfBlock(bars, block);
        BlockSpan span{.count = static_cast<std::uint32_t>(entries.size()),
                       .time = {entries.front().start, entries.back().end}};
        if (firstSliceBlock) {
            span.number = *firstSliceBlock + block;
            put(Part::Slices, span.number, BarBlock::encode(entries));
        } else {
            span.number = append(Part::Summary, BarBlock::encode(entries));
        }
        level.blocks.push_back(span);
    }
    return level;
}

Level BlockBuffer::putReadingLevel(std::span<const Reading> readings, Nanos resolution, Nanos lastTime)
{
    Level level{.part = Part::Samples, .resolution = resolution};
    for (std::size_t block = 0; block < blocksNeededFor(readings.size()); ++block) {
        const auto entries = entriesOfBlock(readings, block);
        const std::size_t next = (block + 1) * blockCapacity;
        level.blocks.push_back(
            {.number = append(Part::Samples, ReadingBlock::encode(entries)),
             .count = static_cast<std::uint32_t>(entries.size()),
             .time = {entries.front().time, next < readings.size() ? readings[next].time : lastTime}});
    }
    return level;
}

} // namespace faultline::inline cases
