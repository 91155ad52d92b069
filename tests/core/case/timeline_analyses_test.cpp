#include "core/case/blocks/summary.h"
#include "core/case/file/slice_reader.h"
#include "core/case/query/case_overview.h"
#include "core/case/query/range_statistics.h"
#include "core/case/query/slice_search.h"
#include "tests/support/built_case.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_slices.h"

#include <rapidcheck/gtest.h>

namespace faultline {
namespace {

/// Two captures of slices that nest and overlap, under seven names. The second is moved.
struct RandomCase {
    explicit RandomCase(std::uint32_t seed)
    {
        for (std::uint32_t rank = 0; rank < 2; ++rank) {
            CaptureBuilder builder;
            for (std::uint32_t count = rank; const TimeRange time : randomSlices(seed + rank, 9000, true))
                builder.lane({}).add(time, builder.strings().intern("op" + std::to_string(++count % 7)), SliceKind::Op);
            putCapture(scratch / "a.faultline", builder, {.label = std::to_string(rank), .rank = rank});
        }
        source = required(Case::open(scratch / "a.faultline"));
        tracks = source->tracksWhere([](const Track&) { return true; });
        offsets.add(tracks.back().capture, Nanos{seed % 3} * 100'000);
    }

    std::vector<Slice> slices() const
    {
        std::vector<Slice> all;
        for (const TrackId track : tracks)
            forEachSlice(*source, track, TimeRange::everything(), [&](const Slice& slice) { all.push_back(slice); });
        return all;
    }

    Scratch scratch;
    CasePointer source;
    std::vector<TrackId> tracks;
    ClockOffsets offsets;
};

/// By name, from the stored parents.
std::map<std::string, SliceSums> sumsByBruteForce(const RandomCase& data, TimeRange range)
{
    const auto clipped = [&](const Slice& slice) {
        const TimeRange time = data.offsets.shown(slice);
        return TimeRange{std::clamp(time.begin, range.begin, range.end), std::clamp(time.end, range.begin, range.end)};
    };

    SliceReader reader(*data.source);
    std::map<SliceId, std::vector<TimeRange>> children;
    for (const Slice& slice : data.slices()) {
        if (const std::optional<SliceId> parent = reader.parent(slice.id))
            children[*parent].push_back(clipped(slice));
    }

    std::map<std::string, SliceSums> sums;
    for (const Slice& slice : data.slices()) {
        const Nanos length = clipped(slice).length();
        Nanos self = length;
        for (const TimeRange covered : unionOf(children[slice.id]))
            self -= covered.length();
        if (length > 0 || range.contains(data.offsets.shown(slice)))
            sums[reader.name(slice)].add({1, length, self, length, length, slice.id});
    }
    return sums;
}

CasePointer storeNames(const Scratch& scratch, const Lines& names)
{
    CaptureBuilder builder;
    for (Nanos time = 0; const std::string& name : names) {
        builder.lane({}).add({time, time + 5}, builder.strings().intern(name), SliceKind::Op);
        time += 10;
    }
    return scratch.store(builder);
}

} // namespace

RC_GTEST_PROP(RangeStatistics, AgreeWithBruteForce, (std::uint32_t seed))
{
    const RandomCase data(seed);
    const Nanos begin = someEpochTime + Nanos{seed % 997} * 4000;
    const LaneRange range{{begin, begin + (Nanos{1} << (10 + seed % 17))}, data.tracks};
    Progress progress;
    const RangeStatistics statistics = statisticsOfRange(*data.source, range, data.offsets, progress);
    RC_ASSERT(data.source->cachedBytes() < sizeof(Bar) * blockCapacity);

    const std::map<std::string, SliceSums> expected = sumsByBruteForce(data, range.time);
    const auto figures = [](const SliceSums& sums) {
        return std::vector{sums.count, sums.total, sums.self, sums.min, sums.max, sums.longest.number()};
    };
    RC_ASSERT(statistics.names.size() == expected.size());
    for (const NameSums& name : statistics.names) {
        RC_ASSERT(figures(name.sums) == figures(expected.at(name.name)));
        const Table longest = instancesInRange(*data.source, range, name, 3, data.offsets, progress);
        RC_ASSERT(std::ssize(longest.rows) == std::min<std::int64_t>(3, name.sums.count));
        RC_ASSERT(std::get<Nanos>(longest.at(0, "inside")) == name.sums.max);
    }
    for (const FlameFrame& frame : statistics.flame)
        RC_ASSERT(frame.left + frame.width < 1.000001);
}

TEST(RangeStatistics, ListOverlapIntervalsButKeepThemOutOfTheTotalsAndTheFlameGraph)
{
    const Scratch scratch;
    CaptureBuilder builder;
    builder.lane({.layer = Layer::Hardware}).add({0, 100}, builder.strings().intern("MatMul"), SliceKind::Kernel);
    builder.lane({.layer = Layer::Overlap}).add({0, 90}, builder.strings().intern("Computing"), SliceKind::Computing);
    const CasePointer source = scratch.store(builder);

    Progress progress;
    const RangeStatistics statistics =
        statisticsOfRange(*source, {{40, 200}, source->tracksWhere([](const Track&) { return true; })}, {}, progress);
    EXPECT_THAT(linesOf(statistics.table()),
                ElementsAre("Totals||60|60|60|60|60|1", "MatMul|Ascend Hardware|60|60|60|60|60|1",
                            "Computing|Overlap Analysis|50|50|50|50|50|1"));
    EXPECT_THAT(statistics.flame, ElementsAre(testing::Field(&FlameFrame::name, "Ascend Hardware"),
                                              testing::Field(&FlameFrame::name, "MatMul")));
}

TEST(RangeStatistics, SumNamesBeyondTheLimitAsOne)
{
    Lines names(CallTree::maxPaths + 1000);
    for (std::size_t i = 0; i < names.size(); ++i)
        names[i] = std::to_string(i);
    const Scratch scratch;
    const CasePointer source = storeNames(scratch, names);

    Progress progress;
    const RangeStatistics statistics =
        statisticsOfRange(*source, {TimeRange::everything(), {{source->captures().front().id, 0}}}, {}, progress);
    EXPECT_EQ(statistics.totals.count, std::ssize(names));
    EXPECT_EQ(statistics.names.front().name, "(other names)");
    EXPECT_LT(statistics.names.size(), statistics.nameCount);
}

RC_GTEST_PROP(SliceSearch, StepsThroughTheHitsInTheOrderOfBruteForce, (std::uint32_t seed))
{
    const RandomCase data(seed);
    Progress progress;
    const SliceSearch search(data.source, {"OP[25]", true}, progress);
    RC_ASSERT(data.source->cachedBytes() == 0U);

    SliceReader reader(*data.source);
    std::vector<SearchHit> hits;
    for (const Slice& slice : data.slices()) {
        if (reader.name(slice) == "op2" || reader.name(slice) == "op5")
            hits.push_back({data.offsets.shown(slice).begin, slice.id});
    }
    std::ranges::sort(hits);

    const auto beyond = [&](std::optional<SearchHit> from, SliceSearch::Direction direction, std::size_t limit) {
        return search.hitsBeyond(from, direction, limit, data.offsets, progress);
    };
    const std::size_t place = 2 + seed % (hits.size() - 4);
    RC_ASSERT(search.count() == std::ssize(hits));
    RC_ASSERT(search.countBefore(hits[place], data.offsets, progress) == static_cast<std::int64_t>(place));
    RC_ASSERT(beyond({}, SliceSearch::Direction::Forward, hits.size() + 1) == hits);
    RC_ASSERT(beyond(hits[place], SliceSearch::Direction::Forward, 1) == std::vector{hits[place + 1]});
    RC_ASSERT(beyond(hits[place], SliceSearch::Direction::Backward, 2) ==
              (std::vector{hits[place - 1], hits[place - 2]}));
    RC_ASSERT(search.table(place + 1, data.offsets, progress).rows.back().slice == hits[place].slice);
}

TEST(SliceSearch, HonoursCaseWholeWordsAndPlainText)
{
    const Scratch scratch;
    const CasePointer source = storeNames(scratch, {"aten::mul", "aten::mul_", "MatMul", "a.c", "abc", "f(x)"});
    const auto count = [&](const SearchQuery& query) {
        Progress progress;
        return SliceSearch(source, query, progress).count();
    };
    EXPECT_EQ(count({"mul"}), 3);
    EXPECT_EQ(count({.text = "Mul", .matchesCase = true}), 1);
    EXPECT_EQ(count({.text = "mul", .isWholeWord = true}), 1);
    EXPECT_EQ(count({.text = "f(x)", .isWholeWord = true}), 1);
    EXPECT_EQ(count({"a.c"}), 1);
    EXPECT_EQ(count({"a.c", true}), 2);
    EXPECT_THAT(errorOf(attempt([&] { return count({"f(", true}); })), HasSubstr("not a valid regular expression"));
}

TEST(CaseOverview, MergesTheStepsOfRanksAndFindsTheOutlier)
{
    const Scratch scratch;
    for (const Nanos rank : {0, 1}) {
        CaptureBuilder builder;
        builder.lane({.layer = Layer::Hardware}).add({0, 102'400 * (rank + 1)}, StringId::Empty, SliceKind::Kernel);
        putCapture(scratch / "a.faultline", builder,
                   {.label = std::to_string(rank),
                    .rank = rank,
                    .steps = {{1, {0, 100}}, {2, {100, 200 + 80 * rank}}, {3, {300, 400}}}});
    }
    const CasePointer source = required(Case::open(scratch / "a.faultline"));

    const CaseOverview overview = overviewOf(*source, {}, Progress());
    const auto isOutlier = [](bool value) { return testing::Field(&StepBar::isOutlier, value); };
    EXPECT_THAT(overview.steps, ElementsAre(isOutlier(false), isOutlier(true), isOutlier(false)));
    EXPECT_EQ(source->capture(overview.steps.at(1).slowest).rank, 1);
    EXPECT_DOUBLE_EQ(overview.busy[CaseOverview::Device].at(100), 1);
    EXPECT_DOUBLE_EQ(overview.busy[CaseOverview::Device].at(900), 0.5);
    EXPECT_THAT(overview.busy[CaseOverview::Host], IsEmpty());
}

} // namespace faultline
