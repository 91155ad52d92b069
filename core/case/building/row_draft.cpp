#include "core/case/building/row_draft.h"

#include "core/base/bytes.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <iterator>
#include <memory>

namespace faultline::inline cases {

namespace {

/// So many entries of a row are summarized together.
constexpr std::size_t entriesInGroup = std::size_t{16} * blockCapacity;

/// A level up to this size is collected from all groups and then stored in full blocks. Larger ones are stored by each
/// group.
constexpr std::size_t largestCollectedLevel = std::size_t{16} * blockCapacity;

BlockSpan spanOfEntries(std::span<const Bar> bars, std::uint32_t number)
{
    return {.number = number,
            .count = static_cast<std::uint32_t>(bars.size()),
            .time = {bars.front().start, bars.back().end}};
}

BlockSpan spanOfEntries(std::span<const Reading> readings, std::uint32_t number)
{
    return {.number = number,
            .count = static_cast<std::uint32_t>(readings.size()),
            .time = {readings.front().time, readings.back().time}};
}

template<typename Entry>
constexpr bool isReading = std::same_as<Entry, Reading>;

template<typename Entry>
constexpr Part appendedPart = isReading<Entry> ? Part::Samples : Part::Summary;

template<typename Entry>
std::vector<BlockSpan> appendEntries(std::span<const Entry> entries, BlockBuffer& buffer)
{
    using Block = std::conditional_t<isReading<Entry>, ReadingBlock, BarBlock>;
    std::vector<BlockSpan> spans;
    for (std::size_t block = 0; block < blocksNeededFor(entries.size()); ++block) {
        const std::span<const Entry> own = entriesOfBlock(entries, block);
        spans.push_back(spanOfEntries(own, buffer.append(appendedPart<Entry>, Block::encode(own))));
    }
    return spans;
}

void decodeOnto(std::string_view bytes, std::vector<Bar>& bars)
{
    const BarBlock block = BarBlock::decode(bytes);
    bars.insert(bars.end(), block.bars.begin(), block.bars.end());
}

void decodeOnto(std::string_view bytes, std::vector<Reading>& readings)
{
    const ReadingBlock block = ReadingBlock::decode(bytes);
    readings.insert(readings.end(), block.readings.begin(), block.readings.end());
}

/// A block of readings lasts until the next one starts.
void extendReadingBlocks(Row& row)
{
    const Nanos lastTime = row.exact().blocks.back().time.end;
    for (Level& level : row.levels) {
        for (std::size_t block = 0; block < level.blocks.size(); ++block)
            level.blocks[block].time.end =
                block + 1 < level.blocks.size() ? level.blocks[block + 1].time.begin : lastTime;
    }
}

} // namespace

/// Makes the coarser levels of one row, from groups of its blocks that threads may work on side by side.
template<typename Entry>
class RowSummarizer {
public:
    static void addJobs(RowDraft& row, std::vector<std::function<void()>>& jobs)
    {
        const auto summarizer = std::make_shared<RowSummarizer>(row);
        for (std::size_t group = 0; group < summarizer->m_groups.size(); ++group)
            jobs.emplace_back([summarizer, group] { summarizer->summarizeGroup(summarizer->m_groups[group]); });
        if (summarizer->m_groups.empty())
            summarizer->finish();
    }

    explicit RowSummarizer(RowDraft& draft) : m_draft(draft), m_levels(draft.planLevels())
    {
        if (m_levels.empty())
            return;

        for (const BlockSpan& block : draft.m_row.exact().blocks) {
            if (m_groups.empty() || m_groups.back().entryCount >= entriesInGroup)
                m_groups.emplace_back();
            m_groups.back().numbers.push_back(block.number);
            m_groups.back().entryCount += block.count;
        }
        m_groupsLeft = m_groups.size();
    }

private:
    struct Group {
        std::vector<std::uint32_t> numbers;
        std::size_t entryCount = 0;
        std::vector<std::vector<BlockSpan>> stored; ///< By level.
        std::vector<std::vector<Entry>> collected;  ///< By level.
    };

    void summarizeGroup(Group& group)
    {
        std::vector<Entry> entries;
        entries.reserve(group.entryCount);
        for (const std::uint32_t number : group.numbers)
            decodeOnto(decompress(m_draft.m_blocks.frameOf(m_draft.m_row.exact().part, number)), entries);

        group.stored.resize(m_levels.size());
        group.collected.resize(m_levels.size());
        summarize(entries, m_levels, [&](std::size_t level, std::span<const Entry> merged) {
            if (m_levels[level].count > largestCollectedLevel)
                group.stored[level] = appendEntries(merged, m_draft.m_blocks);
            else
                group.collected[level].assign(merged.begin(), merged.end());
        });

        if (--m_groupsLeft == 0)
            finish();
    }

    void finish()
    {
        for (std::size_t number = 0; number < m_levels.size(); ++number) {
            Level level{.part = appendedPart<Entry>, .resolution = m_levels[number].resolution()};
            std::vector<Entry> collected;
            for (const Group& group : m_groups) {
                std::ranges::copy(group.stored[number], std::back_inserter(level.blocks));
                std::ranges::copy(group.collected[number], std::back_inserter(collected));
            }
            if (!collected.empty())
                level.blocks = appendEntries<Entry>(collected, m_draft.m_blocks);
            m_draft.m_row.levels.push_back(std::move(level));
        }

        m_groups.clear();
        if constexpr (isReading<Entry>)
            extendReadingBlocks(m_draft.m_row);
    }

    RowDraft& m_draft;
    std::vector<SummaryLevel> m_levels;
    std::vector<Group> m_groups;
    std::atomic<std::size_t> m_groupsLeft = 0;
};

void RowDraft::addSlices(std::span<const Bar> bars, std::uint32_t firstBlock)
{
    std::vector<BlockSpan> spans;
    for (std::uint32_t block = 0; block < blocksNeededFor(bars.size()); ++block) {
        const std::span<const Bar> own = entriesOfBlock(bars, block);
        m_blocks.put(Part::Slices, firstBlock + block, BarBlock::encode(own));
        spans.push_back(spanOfEntries(own, firstBlock + block));
    }

    CellCounts counts;
    counts.add(bars);
    addStretch(Part::Slices, spans, counts);
}

void RowDraft::addBars(std::span<const Bar> bars)
{
    CellCounts counts;
    counts.add(bars);
    addStretch(Part::Summary, appendEntries(bars, m_blocks), counts);
}

void RowDraft::addReadings(std::span<const Reading> readings)
{
    CellCounts counts;
    counts.add(readings);
    addStretch(Part::Samples, appendEntries(readings, m_blocks), counts);
}

void RowDraft::addStretch(Part part, const std::vector<BlockSpan>& blocks, const CellCounts& counts)
{
    if (blocks.empty())
        return;

    const std::scoped_lock lock(m_mutex);
    Level& exact = m_row.levels.front();
    const auto later = std::ranges::upper_bound(exact.blocks, blocks.front().time.begin, {},
                                                [](const BlockSpan& block) { return block.time.begin; });
    exact.part = part;
    exact.blocks.insert(later, blocks.begin(), blocks.end());
    m_counts.add(counts);
}

std::vector<SummaryLevel> RowDraft::planLevels()
{
    // Only the last block of a stretch has room left.
    const std::vector<BlockSpan>& blocks = m_row.exact().blocks;
    for (std::size_t block = 1; block < blocks.size(); ++block) {
        if (blocks[block - 1].count < blockCapacity)
            m_counts.addSeam(blocks[block - 1].time.end, blocks[block].time.begin);
    }
    std::vector<SummaryLevel> levels = m_counts.usefulLevels();

    // A short row in a long lane has a tiny block in each stretch. A view of all of it should need only one.
    constexpr std::size_t fewBlocks = 8;
    constexpr int bitsOfPixels = 14;
    if (levels.empty() && blocks.size() > fewBlocks) {
        const auto length = static_cast<std::uint64_t>(blocks.back().time.end - blocks.front().time.begin);
        levels.push_back({.shift = std::max(0, static_cast<int>(std::bit_width(length)) - bitsOfPixels)});
    }
    return levels;
}

void RowDraft::summarizeAll(const std::vector<RowDraft*>& rows, const Workers& workers)
{
    std::vector<std::function<void()>> jobs;
    for (RowDraft* row : rows) {
        if (row->m_row.exact().part == Part::Samples)
            RowSummarizer<Reading>::addJobs(*row, jobs);
        else
            RowSummarizer<Bar>::addJobs(*row, jobs);
    }
    workers.forEach(jobs.size(), [&](std::size_t job) { jobs[job](); });
}

} // namespace faultline::inline cases
