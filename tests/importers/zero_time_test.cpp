#include "core/base/path.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

#include <fmt/format.h>

namespace faultline {

class ZeroTime : public testing::Test {
protected:
    /// Times are in microseconds.
    CasePointer openTrace(std::string_view otherStart, std::int64_t baseTime = 0)
    {
        return scratch.open(scratch.write("t.json", fmt::format(R"({{"baseTimeNanoseconds": {}, "traceEvents": [
            {{"ph": "X", "name": "first", "pid": 1, "tid": 1, "ts": 0, "dur": 5}},
            {{"ph": "X", "name": "other", "pid": 1, "tid": 1, "ts": {}, "dur": 7}},
            {{"name": "without a phase"}},
            {{"ph": "i", "name": "mark", "pid": 1, "tid": 2, "ts": "0.000"}}]}})",
                                                                baseTime, otherStart)));
    }

    CasePointer openKernels(std::string_view otherStart)
    {
        return scratch.open(scratch.write(
            "kernel_details.csv",
            fmt::format("Step Id,Name,Start Time(us),Duration(us)\n1,first,0,5\n1,other,{},7\n", otherStart)));
    }

    static Lines namesOf(const CasePointer& source)
    {
        return query(source, "SELECT name FROM slice WHERE name IN ('first', 'other', 'mark') ORDER BY name");
    }

    Scratch scratch;
};

TEST_F(ZeroTime, EventsAmongDatesAreLeftOutAndCounted)
{
    const CasePointer source = openTrace("1736412474730135");
    EXPECT_THAT(query(source, "SELECT name, ts FROM slice"), ElementsAre("other|1736412474730135000"));
    EXPECT_THAT(warningsOf(source), testing::UnorderedElementsAre(HasSubstr("left out: 2, since their time is 0"),
                                                                  HasSubstr("left out: 1, since they have no phase")));
}

TEST_F(ZeroTime, EventsAreLeftOutOfATraceWithABaseTimeToo)
{
    EXPECT_THAT(namesOf(openTrace("864000000000", 1'735'000'000'000'000'000)), ElementsAre("other"));
}

TEST_F(ZeroTime, EventsStayIfTheClockStartsWithTheTrace)
{
    EXPECT_THAT(namesOf(openTrace("20")), ElementsAre("first", "mark", "other"));
}

TEST_F(ZeroTime, KernelsAmongDatesDoNotStretchTheirStep)
{
    const CasePointer source = openKernels("1736412474730135");
    EXPECT_THAT(namesOf(source), ElementsAre("other"));
    EXPECT_THAT(query(source, "SELECT dur FROM step"), ElementsAre("7000"));
    EXPECT_THAT(warningsOf(source), testing::Contains(AllOf(HasSubstr("left out: 1, since their time is 0"),
                                                            HasSubstr("The first is row 2"))));
}

TEST_F(ZeroTime, KernelsStayIfTheClockStartsWithTheTable)
{
    const CasePointer source = openKernels("20");
    EXPECT_THAT(namesOf(source), ElementsAre("first", "other"));
    EXPECT_THAT(query(source, "SELECT dur FROM step"), ElementsAre("27000"));
}

TEST_F(ZeroTime, RowsOfADatabaseAreLeftOutOnlyAmongDates)
{
    const std::string atZero = "INSERT INTO CANN_API (startNs, endNs, name) VALUES (0, 5, S('first'));";
    EXPECT_THAT(namesOf(scratch.open(writeProfile(scratch / "early.db", atZero))), ElementsAre("first"));

    const std::string toDates =
        "UPDATE CANN_API SET startNs = startNs + 1736412474730135000, endNs = endNs + 1736412474730135000;";
    const CasePointer dated = scratch.open(writeProfile(scratch / "dated.db", toDates + atZero));
    EXPECT_THAT(namesOf(dated), testing::IsEmpty());
    EXPECT_THAT(warningsOf(dated), ElementsAre(HasSubstr("1 of 4 rows skipped, the first at row 4: the start is 0")));
}

} // namespace faultline
