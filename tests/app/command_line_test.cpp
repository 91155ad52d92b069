#include "app/gui/gui.h"
#include "tests/support/log_lines.h"
#include "tests/support/npu_host.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/program.h"

namespace faultline {

using CommandLine = ProgramTest;

TEST_F(CommandLine, EveryCommandHasHelp)
{
    for (const std::string command :
         {"import", "info", "query", "ranges", "diagnose", "explain", "tensors", "screenshot", "demo"})
        EXPECT_THAT(run({command.c_str(), "--help"}),
                    testing::FieldsAre(0, HasSubstr("Usage: faultline " + command), ""));
}

TEST_F(CommandLine, ExitStatusTellsFailureFromWrongUsageFromAFailedCheck)
{
    scratch.write("fault.log", asPlog(ErrorReport().all()));
    EXPECT_THAT(run({"info", "missing"}), testing::FieldsAre(1, "", HasSubstr("missing: No such file")));
    EXPECT_EQ(run({"query", "fault.log"}).status, 2);
    EXPECT_EQ(run({"info", "fault.log", "--format", "xml"}).status, 2);
    EXPECT_EQ(run({"diagnose", "fault.log"}).status, 0);
    EXPECT_EQ(run({"diagnose", "fault.log", "--fail-on-fault"}).status, 3);
    EXPECT_EQ(run({"diagnose", "-", "--fail-on-fault"}, "all is well\n").status, 0);
}

TEST_F(CommandLine, LogsThatAreCutShortDoNotRuleOutAFault)
{
    scratch.write("logs/a.log", "[INFO] GE(900,python3):2026-01-05-08:00:10.000.000 All is well.\n");
    scratch.write("logs/b.log", asPlog(ErrorReport().all()));
    Running({"tar", "cf", (scratch / "whole.tar").c_str(), "-C", (scratch / "logs").c_str(), "a.log", "b.log"})
        .status();
    const std::string whole = readFile(scratch / "whole.tar");
    for (const std::size_t length : {1100, 1550}) { // In the second header, and in its text.
        scratch.write("cut.tar", whole.substr(0, length));
        EXPECT_THAT(run({"diagnose", "cut.tar", "--fail-on-fault"}),
                    testing::FieldsAre(1, testing::_, HasSubstr("cannot rule out")));
    }
}

TEST_F(CommandLine, QueryPrintsEachFormat)
{
    writeProfile(scratch / "p.db");
    const QString sql = "SELECT name, 1736414119641640111 AS ts, NULL AS none, 1 AS ts FROM kernel";
    EXPECT_EQ(run({"query", "p.db", "--sql", sql, "--json"}).out,
              "{\"rows\": [\n{\"name\":\"Mul\",\"ts\":1736414119641640111,\"none\":null,\"ts:1\":1}\n]}\n");
    EXPECT_EQ(run({"query", "p.db", "--sql", sql, "--format", "csv"}).out,
              "name,ts,none,ts:1\nMul,1736414119641640111,,1\n");
    EXPECT_EQ(run({"query", "p.db", "--sql", "SELECT name, dur FROM kernel"}).out, "name  dur\nMul   500\n");
}

TEST_F(CommandLine, ImportThenInfoCountsSlicesAndListsWarnings)
{
    writeProfile(scratch / "p.db", "CREATE TABLE FUTURE (x);");
    EXPECT_THAT(run({"import", "p.db", "-o", "c.faultline"}),
                testing::FieldsAre(0, HasSubstr("20 slices"), HasSubstr("FUTURE")));
    const nlohmann::json info = run({"info", "c.faultline", "--json"}).json();
    EXPECT_EQ(info["slices"], 20);
    EXPECT_THAT(info["warnings"].get<Lines>(), ElementsAre(HasSubstr("FUTURE")));
}

TEST_F(CommandLine, RangesTakesRepeatedDomainsBeforeThePath)
{
    writeProfile(scratch / "p.db",
                 mstxRows("(0, 30, 2, 'a', 'x', 0), (0, 20, 2, 'b', 'y', 0), (0, 10, 2, 'c', 'z', 0)"));
    const nlohmann::json rows = run({"ranges", "--json", "--domain", "x", "--domain", "z", "p.db"}).json()["rows"];
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[1]["host_p99_ns"], 10);
    EXPECT_TRUE(rows[1]["device_total_ns"].is_null());
}

TEST_F(CommandLine, DiagnoseReadsStandardInput)
{
    const nlohmann::json fault =
        run({"diagnose", "-", "--json"}, asConsole(ErrorReport().all())).json()["faults"].at(0);
    EXPECT_EQ(fault["aiv_cores"], nlohmann::json({5}));
    EXPECT_EQ(fault["error_code"], "0x800000");
    EXPECT_EQ(fault["cause"]["evidence"][0]["line"], 1);
}

TEST_F(CommandLine, WithoutADisplayTheDemoPrintsASummaryAndSavesAScreenshot)
{
    if (!hasGui())
        GTEST_SKIP() << "built without the window";
    EXPECT_THAT(run({"demo", "--ranks", "2"}),
                testing::FieldsAre(0, AllOf(HasSubstr("Synthetic"), HasSubstr("home/screenshot.png")), ""));
    EXPECT_THAT(readFile(scratch / "home/screenshot.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(CommandLine, AKilledImportLeavesOnlyWholeCaptures)
{
    run({"demo", "-o", "demo", "--ranks", "6", "--steps", "20"});
    const QString sql =
        "SELECT label, count(*) FROM slice JOIN track t ON t.id = track_id JOIN capture c ON c.id = capture GROUP BY 1";
    const Lines whole = query(scratch.open(scratch / "demo"), sql.toStdString());

    for (const int milliseconds : {30, 70, 110, 160, 220}) {
        fs::remove(scratch / "c.faultline");
        QProcess process;
        start(process, {"import", "demo", "-o", "c.faultline"});
        process.waitForFinished(milliseconds);
        process.kill();
        process.waitForFinished(-1);

        if (const Result<CasePointer> left = Case::open(scratch / "c.faultline")) {
            EXPECT_THAT(query(*left, sql.toStdString()), testing::IsSubsetOf(whole));
        }
        EXPECT_EQ(run({"import", "demo", "-o", "c.faultline"}).status, 0);
        EXPECT_EQ(query(required(Case::open(scratch / "c.faultline")), sql.toStdString()), whole);
    }
}

} // namespace faultline
