#include "core/base/csv.h"
#include "core/base/statistics.h"
#include "core/case/query/range_contents.h"
#include "core/case/query/slice_details.h"
#include "core/performance/ranges/ranges.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

#include <set>

namespace faultline {
namespace {

Lines rangeRows(const CasePointer& source, const DomainFilter& filter, const std::set<std::string>& keys)
{
    const Table table = rangeTable(*source, collectRanges(*source, filter, Progress()), RangeNames::Exact);
    return linesOf(table.withColumns([&](const Column& column) { return keys.contains(column.key); }));
}

Lines namesInside(const CasePointer& source, const std::string& condition)
{
    SliceReader reader(*source);
    Lines names;
    for (const Slice& slice : slicesInsideRange(reader, sliceWhere(source, condition), Progress()))
        names.push_back(reader.name(slice));
    return names;
}

} // namespace

TEST(Statistics, InterpolatePercentiles)
{
    const DurationStatistics statistics = statisticsOf({4000, 1000, 3000, 2000, 11'000}).value();
    EXPECT_THAT(statistics, testing::FieldsAre(5, 21'000, 4200, 1000, 11'000, 3000, 4000, 8200, 10'720));
    EXPECT_FALSE(statisticsOf({}));
}

TEST(Histogram, CountsEveryDurationOnce)
{
    EXPECT_THAT(logHistogram(std::vector<Nanos>{0, 10, 20, 500, 10'000}, 10, 10'000, 3).counts, ElementsAre(3, 1, 1));
}

TEST(Ranges, IncludeWinsOverExclude)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(
        scratch / "p.db", mstxRows("(0, 30, 2, 'a', 'x', 0), (0, 20, 2, 'b', 'y', 0), (0, 10, 2, 'c', 'z', 0)")));
    EXPECT_THAT(rangeRows(source, {.excluded = {"y"}}, {"name"}), ElementsAre("a", "c"));
    EXPECT_THAT(rangeRows(source, {.included = {"y"}, .excluded = {"y", "z"}}, {"name"}), ElementsAre("b"));
}

TEST(Ranges, DeviceTimeIsUnknownWithoutATwin)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(
        scratch / "p.db", mstxRows("(0, 300, 2, 'both', 'd', 4000000001), (400, 500, 2, 'both', 'd', 4000000002), "
                                   "(600, 650, 2, 'host', 'd', 4000000003)") +
                              "INSERT INTO TASK VALUES (2900, 3600, 1, 4000000001, 9, S('MsTx'), 4294967295, 2, 1);"));
    EXPECT_THAT(rangeRows(source, {}, {"name", "count", "host_total_ns", "device_total_ns", "device_count"}),
                ElementsAre("both|2|400|700|1", "host|1|50|null|0"));
}

TEST(Ranges, PairStartAndStopMarks)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(
        scratch / "p.db",
        mstxRows("(5, 5, 0, 'io_stop', 'd', 0), (10, 10, 0, 'io_start', 'd', 0), (70, 70, 3, 'io_stop', 'd', 0)")));
    EXPECT_THAT(rangeRows(source, {}, {"name", "type", "count", "host_total_ns"}),
                ElementsAre("io|mark_pair|1|60", "io_start|mark|1|0", "io_stop|mark|2|0"));
}

TEST(RangeContents, AHostRangeLeadsToWhatItLaunched)
{
    const Scratch scratch;
    const CasePointer source =
        scratch.open(writeProfile(scratch / "p.db", mstxRows("(1090, 1950, 2, 'mine', 'd', 4000000001)")));
    EXPECT_THAT(namesInside(source, "name = 'mine'"), ElementsAre("aten::mul", "aclnnMul", "Node@launch", "Mul"));
}

TEST(RangeContents, ATwinLeadsToWhatRanOnItsStream)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(
        scratch / "p.db", mstxRows("(10, 20, 2, 'mine', 'd', 4000000001)") +
                              "INSERT INTO TASK VALUES (2900, 6200, 1, 4000000001, 9, S('MsTx'), 4294967295, 4, 1);"));
    for (const char* side : {"kind = 'mstx'", "kind = 'mstx_device'"})
        EXPECT_THAT(namesInside(source, side), ElementsAre("HcclAllreduce", "Node@launch", "hcom_allReduce__1_0_1"));
}

TEST(SliceDetails, LeadFromAKernelBackThroughTheQueueToItsOperator)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(scratch / "p.db"));
    const SliceDetails details = detailsOf(*source, sliceWhere(source, "name = 'Mul'"), Progress());
    EXPECT_THAT(linesOf(details.linked),
                ElementsAre("Operator|aclnnMul|1200|600", "Enqueue|Enqueue|1500|100",
                            "Dequeue|Dequeue@aclnnMul|2000|900", "Launch|Node@launch|2200|500"));
    EXPECT_EQ(details.launchers.at(1).name, "aten::mul");
}

TEST(SliceDetails, OfAnOuterOperatorReachTheKernelAndTheBackwardPass)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(scratch / "p.db"));
    const SliceDetails details = detailsOf(*source, sliceWhere(source, "name = 'aten::mul'"), Progress());
    EXPECT_THAT(linesOf(details.linked),
                AllOf(Contains("Kernel|Mul|3000|500"), Contains("Backward|MulBackward0|7000|500")));
    EXPECT_EQ(details.selfTime, 200);
}

TEST(Csv, KeepsTextAsText)
{
    EXPECT_EQ(csvLine({"=1+1", "a,\"b\"", std::int64_t{-5}, Cell()}), "'=1+1,\"a,\"\"b\"\"\",-5,\n");
}

} // namespace faultline
