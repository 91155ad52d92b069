#include "core/case/blocks/summary.h"

#include <algorithm>
#include <bit>

// A view of a million slices has only some thousand pixels, so each row is also stored in coarser levels. With cells
// of 8 ns, the bars 0-1, 2-5, 6-7 and 9-30 become 0-7 and 9-30. The merged bar takes the name of 2-5, its longest.
//
// Each level is made from the one before. It has the smallest cell that leaves at most a quarter of the entries, so
// all levels together add about a third to the row.

namespace faultline::inline cases {
namespace {

constexpr std::size_t smallEnoughToDraw = 512;
constexpr std::size_t leastReduction = 4;
constexpr int coarsestShift = 62;

/// A bar of a summary, and the length of the slice that lent it its name.
struct MergedBar : Bar {
    Nanos longest = 0;
};

Nanos longestIn(const Bar& bar)
{
    return bar.end - bar.start;
}

Nanos longestIn(const MergedBar& bar)
{
    return bar.longest;
}

/// A bar that is followed by another in its cell is itself shorter than the cell.
bool sharesCell(const Bar& previous, const Bar& next, int shift)
{
    return previous.start >> shift == next.start >> shift && (next.end - next.start) >> shift == 0;
}

bool sharesCell(const Reading& previous, const Reading& next, int shift)
{
    return previous.time >> shift == next.time >> shift;
}

std::size_t bitsOf(Nanos value)
{
    return static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(value)));
}

template<typename Entry>
std::vector<MergedBar> mergedBars(std::span<const Entry> bars, int shift)
{
    std::vector<MergedBar> merged;
    merged.reserve(bars.size() / 2);
    for (std::size_t first = 0, end = 1; first < bars.size(); first = end++) {
        std::size_t longest = first;
        for (; end < bars.size() && sharesCell(bars[end - 1], bars[end], shift); ++end)
            longest = longestIn(bars[end]) > longestIn(bars[longest]) ? end : longest;

        MergedBar& run = merged.emplace_back(MergedBar{bars[longest], longestIn(bars[longest])});
        run.start = bars[first].start;
        run.end = bars[end - 1].end;
    }
    return merged;
}

std::vector<Reading> mergedReadings(std::span<const Reading> readings, int shift)
{
    std::vector<Reading> merged;
    for (const Reading& next : readings) {
        if (merged.empty() || !sharesCell(merged.back(), next, shift)) {
            merged.push_back(next);
            continue;
        }

        Reading& run = merged.back();
        run = {.time = run.time,
               .value = next.value,
               .low = std::min(run.low, next.low),
               .high = std::max(run.high, next.high)};
    }
    return merged;
}

} // namespace

void CellCounts::add(std::span<const Bar> bars)
{
    m_entries += bars.size();
    for (std::size_t i = 1; i < bars.size(); ++i)
        ++m_merges[bitsOf((bars[i - 1].start ^ bars[i].start) | (bars[i].end - bars[i].start))];
}

void CellCounts::add(std::span<const Reading> readings)
{
    m_entries += readings.size();
    for (std::size_t i = 1; i < readings.size(); ++i)
        addSeam(readings[i - 1].time, readings[i].time);
}

void CellCounts::add(const CellCounts& other)
{
    m_entries += other.m_entries;
    for (std::size_t shift = 0; shift < m_merges.size(); ++shift)
        m_merges[shift] += other.m_merges[shift];
}

void CellCounts::addSeam(Nanos before, Nanos after)
{
    ++m_merges[bitsOf(before ^ after)];
}

std::vector<SummaryLevel> CellCounts::usefulLevels() const
{
    std::vector<SummaryLevel> levels;
    std::size_t stored = m_entries;
    std::size_t left = m_entries;
    for (int shift = 0; shift <= coarsestShift && stored > smallEnoughToDraw; ++shift) {
        left -= m_merges[static_cast<std::size_t>(shift)];
        if (left * leastReduction <= stored) {
            levels.push_back({.shift = shift, .count = left});
            stored = left;
        }
    }
    return levels;
}

void summarize(std::span<const Bar> bars, std::span<const SummaryLevel> levels, const LevelSink<Bar>& sink)
{
    std::vector<MergedBar> merged;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const int shift = levels[level].shift;
        merged = level == 0 ? mergedBars(bars, shift) : mergedBars<MergedBar>(merged, shift);
        sink(level, std::vector<Bar>(merged.begin(), merged.end()));
    }
}

void summarize(std::span<const Reading> readings, std::span<const SummaryLevel> levels, const LevelSink<Reading>& sink)
{
    std::vector<Reading> merged;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        merged = mergedReadings(readings, levels[level].shift);
        sink(level, merged);
        readings = merged;
    }
}

std::vector<TimeRange> unionOf(std::vector<TimeRange> ranges)
{
    if (!std::ranges::is_sorted(ranges, {}, &TimeRange::begin))
        std::ranges::stable_sort(ranges, {}, &TimeRange::begin); // A merge sort, quick on sorted runs.

    std::size_t count = 0;
    for (const TimeRange range : ranges) {
        if (count > 0 && range.begin <= ranges[count - 1].end)
            ranges[count - 1].end = std::max(ranges[count - 1].end, range.end);
        else
            ranges[count++] = range;
    }
    ranges.resize(count);
    return ranges;
}

std::vector<TimeRange> without(std::span<const TimeRange> ranges, std::span<const TimeRange> holes)
{
    std::vector<TimeRange> left;
    auto hole = holes.begin();
    for (TimeRange range : ranges) {
        for (; hole != holes.end() && hole->begin < range.end; ++hole) {
            if (hole->begin > range.begin)
                left.push_back({range.begin, hole->begin});
            range.begin = std::max(range.begin, hole->end);
            if (hole->end > range.end) // It may reach into the next range too.
                break;
        }
        if (range.begin < range.end)
            left.push_back(range);
    }
    return left;
}

} // namespace faultline::inline cases
