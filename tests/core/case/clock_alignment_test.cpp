#include "core/case/query/clock_alignment.h"
#include "tests/support/built_case.h"
#include "tests/support/fixtures.h"

namespace faultline {
namespace {

/// In the order of the ranks.
std::vector<Nanos> offsetsOf(const std::vector<CollectingRank>& ranks)
{
    const Scratch scratch;
    for (const CollectingRank& rank : ranks)
        rank.putInto(scratch / "a.faultline");
    const CasePointer source = required(Case::open(scratch / "a.faultline"));

    const ClockOffsets offsets = alignClocks(*source, Progress()).offsets();
    std::vector<Nanos> found;
    for (const Capture& capture : source->captures())
        found.push_back(offsets.of(capture.id));
    return found;
}

auto nearOffset(Nanos offset)
{
    return AllOf(testing::Ge(offset - 5000), testing::Le(offset + 5000));
}

} // namespace

TEST(ClockAlignment, MovesAllRanksOfAHostByTheMedianDespiteAnOutlier)
{
    const std::vector<Nanos> offsets = offsetsOf({{0, "a"}, {1, "a"}, {2, "b", 3'000'000}, {3, "b", 3'000'000}});
    EXPECT_THAT(offsets, ElementsAre(0, 0, nearOffset(-3'000'000), offsets[2]));
}

TEST(ClockAlignment, ChainsThroughAHostThatSharesGroupsWithBoth)
{
    EXPECT_THAT(offsetsOf({{0, "a", 0, {"x"}}, {1, "b", -7'000'000, {"y"}}, {2, "c", 2'000'000, {"x", "y"}}}),
                ElementsAre(0, nearOffset(7'000'000), nearOffset(-2'000'000)));
}

TEST(ClockAlignment, WithoutHostNamesLeavesNoiseAlone)
{
    EXPECT_THAT(offsetsOf({{0}, {1, {}, 15'000}, {2, {}, 4'000'000}}), ElementsAre(0, 0, nearOffset(-4'000'000)));
}

TEST(ClockAlignment, IgnoresOperationsWhoseRanksDoNotEndTogether)
{
    EXPECT_THAT(offsetsOf({{0, "a", 0, {"x"}, "send"}, {1, "b", 3'000'000, {"x"}, "send"}}), ElementsAre(0, 0));
}

TEST(ClockAlignment, DoesNotMatchDifferentRuns)
{
    EXPECT_THAT(offsetsOf({{0, "a"}, {1, "b", 2 * oneDay}}), ElementsAre(0, 0)) << "far apart";
    EXPECT_THAT(offsetsOf({{0, "a"}, {0, "b", oneSecond}}), ElementsAre(0, 0)) << "one rank twice";
    EXPECT_THAT(offsetsOf({{0, "a"}, {1, "b", oneSecond, {"world"}, "allReduce", 12'000'000}}), ElementsAre(0, 0))
        << "at another pace";
}

TEST(ClockAlignment, GivesAHostAnotherOffsetInEachRun)
{
    EXPECT_THAT(offsetsOf({{0, "a"}, {0, "a", oneHour}, {1, "b", 1'000'000}, {1, "b", oneHour - 5'000'000}}),
                ElementsAre(0, 0, nearOffset(-1'000'000), nearOffset(5'000'000)));
}

} // namespace faultline
