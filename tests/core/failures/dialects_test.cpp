#include "core/case/logs/log_head.h"
#include "core/failures/logs/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/log_lines.h"

#include <fmt/format.h>

namespace faultline {

namespace {

/// "host pid rank time", with a dash for what is not known.
std::string originIn(const std::string& line, Dialect expected)
{
    const BareLine bare = LinePrefixes().strip(line);
    const LineOrigin origin = originOfLine(line, bare, bare.text);
    EXPECT_EQ(origin.dialect, expected) << line;

    const auto shown = [](std::optional<std::int64_t> number) { return number ? std::to_string(*number) : "-"; };
    return fmt::format("{} {} {} {}", origin.host.empty() ? "-" : origin.host, shown(origin.pid), shown(origin.rank),
                       origin.time.empty() ? "-" : origin.time);
}

TEST(Dialects, GiveALineItsHostProcessRankAndTime)
{
    using enum Dialect;
    EXPECT_EQ(originIn("node7: [ERROR] RUNTIME(900,python):2025-05-08-09:56:18.526.761 [a.cc:1]900 x", Cann),
              "node7 900 - 2025-05-08-09:56:18.526.761");
    EXPECT_EQ(originIn("[rank3]: EZ1001: [PID: 77] 2025-05-08-09:56:18.526.761 x", Cann),
              "- 77 3 2025-05-08-09:56:18.526.761");
    EXPECT_EQ(
        originIn("[ERROR] 2025-05-08-09:56:18 (PID:77, Device:1, RankID:9) ERR00100 PTA call acl api failed", Python),
        "- 77 9 2025-05-08-09:56:18");
    EXPECT_EQ(originIn("May  8 09:56:25 node7 sshd[812]: x", Syslog), "node7 - - 0000-05-08-09:56:25");
    EXPECT_EQ(originIn("2025-05-08T09:56:25.25+08:00 node7 kernel: x", Dmesg), "node7 - - 2025-05-08-09:56:25.250.000");
    EXPECT_EQ(originIn("[Thu May  8 09:56:25 2025] x", Dmesg), "- - - 2025-05-08-09:56:25");
    EXPECT_EQ(originIn("[ 5123.401210] x", Dmesg), "- - - -");
    EXPECT_EQ(originIn("(Worker_TP1 pid=17) ERROR 05-08 09:56:18 [core.py:845] x", Python),
              "- 17 - 0000-05-08-09:56:18");
    EXPECT_EQ(originIn("2025-05-08 09:56:18,526 - ERROR - x", Python), "- - - 2025-05-08-09:56:18.526.000");
    EXPECT_EQ(
        originIn("E0508 09:56:18.526000 12 torch/distributed/elastic/multiprocessing/api.py:869] failed", Launcher),
        "- - - 0000-05-08-09:56:18.526.000");
    EXPECT_EQ(originIn("KeyError: 'x'", Plain), "- - - -");
}

TEST(Dialects, ATimeInUtcIsNotTakenForTheHosts)
{
    EXPECT_EQ(originIn("2025-05-08T01:56:18.526761000Z KeyError: 'x'", Dialect::Plain), "- - - -");
}

TEST(Dialects, AMissingYearIsTheNearestAndIsNeverGuessed)
{
    EXPECT_EQ(withYear("0000-12-31-23:59:58", parseClock("2026-01-01-00:00:05")), "2025-12-31-23:59:58");
    EXPECT_EQ(withYear("0000-12-31-23:59:58", std::nullopt), "");
}

TEST(Dialects, AFailureHasTheHostRankAndTimeOfItsLines)
{
    const Failure named = problemAt(
        diagnoseText("node7: [rank5]: 2025-05-08 09:56:18,526 - ERROR - RuntimeError: NPU out of memory.\n"), 0);
    EXPECT_EQ(std::tuple(named.host, named.rank, named.time), std::tuple("node7", 5, "2025-05-08-09:56:18.526.000"));

    const Failure unnamed = problemAt(diagnoseText("node8: [rank9]: KeyError: 'lm_head'\n"), 0);
    EXPECT_EQ(std::tuple(unnamed.host, unnamed.rank, unnamed.time), std::tuple("node8", 9, std::nullopt));
}

} // namespace

} // namespace faultline
