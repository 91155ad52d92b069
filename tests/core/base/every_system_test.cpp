#include "core/base/calendar.h"
#include "core/base/files/foreign_names.h"
#include "core/base/natural_order.h"
#include "core/base/platform/file_facts.h"
#include "tests/support/fixtures.h"

#include <fmt/chrono.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

namespace faultline {

TEST(ForeignNames, StayAsTheyAreIfWindowsAllowsThem)
{
    for (const char* name : {"rank 0/plog-1.log", "日志/a.b.c", "./console.log", "auxiliary"})
        EXPECT_EQ(escapedForWindows(name), name);
}

TEST(ForeignNames, NameNoDriveStreamDeviceOrOtherFolder)
{
    EXPECT_EQ(escapedForWindows("C:/10:30.log"), "C\uF03A/10\uF03A30.log");
    EXPECT_EQ(escapedForWindows(R"(..\x)"), "..\uF05Cx");
    EXPECT_EQ(escapedForWindows("aux.json/NUL"), "\uF061ux.json/\uF04EUL");
    EXPECT_EQ(escapedForWindows(".. /a."), "..\uF020/a\uF02E");
}

RC_GTEST_PROP(ForeignNames, ComeBackWhole, ())
{
    const auto name = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aux/:\\*?. \n1")));
    const std::string escaped = escapedForWindows(name);
    RC_ASSERT(escaped.find_first_of(":\\*?\n") == std::string::npos);
    RC_ASSERT(unescapedFromWindows(escaped) == name);
}

TEST(ForeignNames, ADriveIsNoHost)
{
    EXPECT_EQ(destinationOfSource("npu7:~/logs/a.log"), "npu7");
    EXPECT_EQ(destinationOfSource("me@c:/data"), "me@c");
    EXPECT_EQ(destinationOfSource("C:/data/a.log"), "");
    EXPECT_EQ(destinationOfSource("/data/run:/a.log"), "");
}

TEST(NaturalOrder, TakesRunsOfDigitsForNumbers)
{
    const std::vector<std::string> sorted = {
        "", "node", "node09", "node9", "node9a", "node10", "node99999999999999999999", "npu1"};
    std::vector<std::string> names(sorted.rbegin(), sorted.rend());
    std::ranges::sort(names, precedesNaturally);
    EXPECT_EQ(names, sorted);
    EXPECT_FALSE(precedesNaturally("node9", "node9"));
}

RC_GTEST_PROP(Calendar, AgreesWithTheCLibrary, ())
{
    constexpr std::int64_t latestSecond = latestTime / oneSecond;
    const auto second = *rc::gen::resize(100, rc::gen::inRange(-latestSecond, latestSecond));
    RC_ASSERT(fmt::format("{:%a %F %T}", calendarTimeOf(second * oneSecond)) ==
              fmt::format("{:%a %F %T}", fmt::gmtime(second)));
}

TEST(FileTimes, KeepTheirMicroseconds)
{
    const Scratch scratch;
    const Path file = scratch.write("a.log", "a");
    const FileTime time(std::chrono::microseconds(1'700'000'000'123'456));
    setTimeOfWriting(file, time);
    EXPECT_EQ(timeOfWriting(file), time);
    EXPECT_EQ(timeOfWriting(scratch / "missing"), std::nullopt);
}

} // namespace faultline
