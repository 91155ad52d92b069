#include "core/case/blocks/summary.h"
#include "core/case/building/lane_layout.h"
#include "core/case/file/slice_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_slices.h"
#include "tests/support/tiny_pieces.h"

#include <rapidcheck/gtest.h>

namespace faultline {
namespace {

/// Enough for several blocks and summary levels in one row.
std::size_t anyRowSize()
{
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(1, std::size_t{4} * blockCapacity));
}

TimeRange anyWindow(const Case& source)
{
    const TimeRange whole = source.time().value();
    const Nanos begin = *rc::gen::resize(100, rc::gen::inRange(whole.begin - 10, whole.end + 10));
    return {begin, begin + (whole.length() >> *rc::gen::resize(100, rc::gen::inRange(0, 30)))};
}

CasePointer storeLane(const Scratch& scratch, const std::vector<TimeRange>& slices)
{
    CaptureBuilder builder;
    for (std::size_t i = 0; i < slices.size(); ++i)
        builder.lane({.name = "lane"}).add(slices[i], builder.strings().intern(std::to_string(i)), SliceKind::Op);
    return scratch.store(builder, 200'000); // So small that blocks are dropped and read again.
}

std::vector<Bar> sortedBars(std::vector<TimeRange> slices)
{
    std::ranges::sort(slices, {}, [](TimeRange slice) { return std::pair(slice.begin, slice.end); });
    std::vector<Bar> bars;
    bars.reserve(slices.size());
    for (const TimeRange slice : slices)
        bars.push_back({slice.begin, slice.end, static_cast<StringId>(bars.size())});
    return bars;
}

} // namespace

RC_GTEST_PROP(LaneLayout, RowsAreDisjointAndParentsEnclose, (std::uint32_t seed))
{
    std::vector<TimeRange> slices = randomSlices(seed, 500, true);
    std::ranges::sort(slices, opensBefore);
    std::vector<DraftSlice> drafts;
    for (const TimeRange slice : slices)
        drafts.push_back({.time = slice});
    std::uint32_t nextBlock = 0;
    const LaidOutSlices layout = LaneLayout().layOut(drafts, nextBlock);

    std::map<std::uint32_t, std::size_t> depths;
    for (std::size_t depth = 0; depth < layout.rows.size(); ++depth) {
        Nanos end = 0;
        for (const std::uint32_t slice : layout.rows[depth]) {
            RC_ASSERT(slices[slice].begin >= std::exchange(end, slices[slice].end));
            depths[slice] = depth;
        }
    }
    RC_ASSERT(depths.size() == slices.size());

    for (std::uint32_t slice = 0; slice < slices.size(); ++slice) {
        const auto encloses = [&](TimeRange other) {
            return other.begin < slices[slice].begin && slices[slice].end < other.end;
        };
        const auto parent =
            static_cast<std::uint32_t>(std::ranges::find(layout.ids, layout.parents[slice]) - layout.ids.begin());
        if (layout.parents[slice] != RelationBlock::noParent)
            RC_ASSERT(slices[parent].contains(slices[slice]) && depths[parent] < depths[slice]);
        else
            RC_ASSERT(std::ranges::none_of(slices, encloses));
    }
}

RC_GTEST_PROP(BlockIndex, FindsWhatBruteForceFinds, (std::uint32_t seed))
{
    std::optional<TinyPieces> tiny;
    if (seed % 2 == 1)
        tiny.emplace();
    const Scratch scratch;
    const std::vector<TimeRange> slices = randomSlices(seed, anyRowSize(), true);
    const CasePointer source = storeLane(scratch, slices);
    SliceReader reader(*source);

    for (int round = 0; round < 8; ++round) {
        const TimeRange window = anyWindow(*source);
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < slices.size(); ++i) {
            if (slices[i].touches(window))
                expected.push_back(i);
        }

        std::vector<std::size_t> found;
        forEachSlice(*source, {1, 0}, window, [&](const Slice& slice) {
            found.push_back(std::stoul(reader.name(slice)));
            RC_ASSERT(slice.time == slices[found.back()] && reader.slice(slice.id).time == slice.time);
        });
        std::ranges::sort(found);
        RC_ASSERT(found == expected);
    }
}

RC_GTEST_PROP(BlockIndex, HitTestFindsTheNearestSlice, (std::uint32_t seed))
{
    constexpr Nanos tolerance = 300;
    const Scratch scratch;
    std::vector<TimeRange> slices = randomSlices(seed, anyRowSize(), false);
    std::erase_if(slices, [&](TimeRange slice) { return slice.length() == 0; });
    RC_PRE(!slices.empty());
    const CasePointer source = storeLane(scratch, slices);
    SliceReader reader(*source);

    for (int round = 0; round < 30; ++round) {
        const Nanos time = (*rc::gen::elementOf(slices)).end + *rc::gen::resize(100, rc::gen::inRange(-600, 600));
        const auto distance = [time](TimeRange slice) {
            return std::max({slice.begin - time, time - slice.end, Nanos{0}});
        };
        const Nanos nearest = distance(std::ranges::min(slices, {}, distance));
        const std::optional<Slice> hit = reader.sliceNear({1, 0}, 0, time, tolerance);
        RC_ASSERT((hit ? distance(hit->time) : -1) == (nearest <= tolerance ? nearest : -1));
    }
}

RC_GTEST_PROP(Summary, CoversEverySliceAndNamesTheLongest, (std::uint32_t seed))
{
    const std::vector<Bar> bars = sortedBars(randomSlices(seed, anyRowSize(), false));
    std::size_t previousSize = bars.size();

    CellCounts counts;
    counts.add(bars);
    const std::vector<SummaryLevel> levels = counts.usefulLevels();
    summarize(bars, levels, [&](std::size_t number, std::span<const Bar> level) {
        const Nanos resolution = levels[number].resolution();
        RC_ASSERT(level.size() == levels[number].count);
        RC_ASSERT(level.size() * 4 <= std::exchange(previousSize, level.size()));
        auto slice = bars.begin();
        for (const Bar& run : level) {
            const auto first = slice;
            do
                ++slice;
            while (slice != bars.end() && slice->start / resolution == run.start / resolution &&
                   slice->end - slice->start < resolution);

            const Bar longest =
                *std::ranges::max_element(first, slice, {}, [](const Bar& bar) { return bar.end - bar.start; });
            RC_ASSERT(run.start == first->start && run.end == slice[-1].end && run.name == longest.name);
        }
        RC_ASSERT(slice == bars.end());
    });
    RC_ASSERT(previousSize <= 512U);
}

RC_GTEST_PROP(Intervals, ADifferenceHoldsJustTheMomentsOutsideTheHoles, (std::uint32_t seed))
{
    std::minstd_rand random(seed);
    const auto randomRanges = [&] {
        std::vector<TimeRange> ranges(random() % 8);
        for (TimeRange& range : ranges) {
            range.begin = static_cast<Nanos>(random() % 50);
            range.end = range.begin + static_cast<Nanos>(random() % 12);
        }
        return unionOf(ranges);
    };
    const auto holds = [](const std::vector<TimeRange>& ranges, Nanos moment) {
        return std::ranges::any_of(ranges, [&](TimeRange range) { return range.contains({moment, moment + 1}); });
    };

    const std::vector<TimeRange> ranges = randomRanges();
    const std::vector<TimeRange> holes = randomRanges();
    const std::vector<TimeRange> left = without(ranges, holes);
    for (Nanos moment = 0; moment < 64; ++moment)
        RC_ASSERT(holds(left, moment) == (holds(ranges, moment) && !holds(holes, moment)));
}

RC_GTEST_PROP(Summary, KeepsTheExtremesOfACounter, (std::uint32_t seed))
{
    std::vector<Reading> readings;
    for (const Bar& bar : sortedBars(randomSlices(seed, 3000, false))) {
        const double value = static_cast<double>(bar.end - bar.start) / 3;
        readings.push_back({bar.start, value, value, value});
    }

    CellCounts counts;
    counts.add(readings);
    const std::vector<SummaryLevel> levels = counts.usefulLevels();
    summarize(readings, levels, [&](std::size_t number, std::span<const Reading> level) {
        const Nanos resolution = levels[number].resolution();
        RC_ASSERT(std::get<ReadingBlock>(decodeBlock(Part::Samples, ReadingBlock::encode(level))).readings ==
                  std::vector(level.begin(), level.end()));
        for (const Reading& run : level) {
            const auto cell = std::ranges::equal_range(readings, run.time / resolution, {},
                                                       [&](const Reading& one) { return one.time / resolution; });
            const auto [low, high] = std::ranges::minmax(cell, {}, &Reading::value);
            RC_ASSERT(run.low == low.value && run.high == high.value && run.value == cell.back().value);
        }
    });
    RC_ASSERT(!levels.empty());
}

} // namespace faultline
