#include "core/chips/results/stress_scanner.h"
#include "tests/support/npu_host.h"
#include "tests/support/stress_fixture.h"

#include <fmt/core.h>

namespace faultline {
namespace {

const std::string mixedTable = " +--------------------+---------------------+ \n"
                               " | Group of 3 Device  | Diagnostic Result   | \n"
                               " +====================+=====================+ \n"
                               " +--- Hardware -------+---------------------+ \n"
                               " | CPU Detect         | Pass, Fail, Warn    | \n"
                               " +--------------------+---------------------+ \n";

/// Device, test and verdict of each run.
Lines resultsIn(const std::string& text)
{
    Lines results;
    for (const StressRun& run : stressRunsIn(text))
        results.push_back(fmt::format("{} {} {}", run.device.value_or(-1), run.test, verdictName(run.verdict)));
    return results;
}

std::string torchLine(int second, const std::string& text)
{
    return fmt::format(
        R"([INFO] APP(77,python3):2026-03-02-09:00:{:02}.000.000 [log_inner.cpp:7]77 a.cpp:f:9: "[PTA]:"{}""{})",
        second, text, '\n');
}

TEST(StressText, ReadsATableHoweverItWasSaved)
{
    const Lines expected = {"0 cpu_detect pass", "1 cpu_detect hardware_fault", "2 cpu_detect inconclusive"};
    const QString table = QString::fromStdString(mixedTable);
    for (const QString& text : {table, QString(table).replace("\n", "\r\n\r\n"), table.toUpper(),
                                QString(table).replace('\n', '\r'), QString(table).replace(' ', QChar::Nbsp),
                                "\r-\r\r\\\rOur run\n" + table, QString(table).replace("\n ", "\n")})
        EXPECT_EQ(resultsIn(text.toStdString()), expected) << text.toStdString();
}

TEST(StressText, FindsNoPassInAnyStartOfAFailingText)
{
    const std::string text =
        " | Device ID: 1 | Diagnostic Result | \n | HBM Detect | Pass(9) | \n"
        " | Group of 2 Device | Diagnostic Result | \n | HBM Detect | Pass - All | \n | | (1, 2) | \n"
        "Hardware:\n    aicore:\n        EMERGENCY_WARN\n" +
        torchLine(1, "Stress detect with StressDetect end, device id is 0, result is 574006.");
    for (std::size_t size = 0; size <= text.size(); ++size)
        EXPECT_THAT(resultsIn(text.substr(0, size)), Not(Contains(HasSubstr("pass")))) << size;
}

TEST(StressText, BlamesOnlyTheChipsThatAscendDmiNames)
{
    EXPECT_THAT(resultsIn("Hardware:\n    aicore:\n        FAIL\n        *** Some processes are seizing the NPU.\n"
                          "        *** Device 4: a timeout error occurred.\nNovel:\n    novelty:\n        PASS\n"),
                ElementsAre("4 aicore inconclusive", "-1 novelty pass"));
}

TEST(StressText, PairsTheLinesOfEachCall)
{
    const std::string start = "Stress detect with AmlP2PDetectOnline start, device id is 2.";
    const std::string text =
        torchLine(1, start) +
        torchLine(9, "Stress detect with AmlP2PDetectOnline failed, CANN version lower than 8.3.RC1 and currently does "
                     "not support AmlP2PDetectOnline.") +
        torchLine(9, "Stress detect test case execution failed, device id is 2, error code is -1.") +
        torchLine(20, "Stress detect failed, device id is 2, type is 0, error:made up") +
        torchLine(30, "StressDetect can only be called once every hour for the given deviceid:{3}, Return 1.") +
        torchLine(40, start);
    EXPECT_THAT(resultsIn(text),
                ElementsAre("2 hccs inconclusive", "2 aic inconclusive", "3  not_run", "2 hccs inconclusive"));
    EXPECT_EQ(stressRunsIn(text).front().duration, 8 * oneSecond);
    EXPECT_FALSE(stressRunsIn(text).back().isFinished);
}

class StressImporting : public HistoryTest {
protected:
    std::int64_t added(const QStringList& arguments)
    {
        last = run(QStringList{"stress", "import", "--json"} + arguments);
        return last.json()["added"];
    }

    ProgramResult last;
};

TEST_F(StressImporting, AddsNothingTwiceYetTellsEqualTablesApart)
{
    scratch.write("table.txt", mixedTable);
    scratch.write("copy.txt", mixedTable);
    EXPECT_EQ(added({"table.txt"}), 3);
    EXPECT_EQ(added({"table.txt"}), 0);
    EXPECT_THAT(states(), IsEmpty());
    EXPECT_EQ(added({"table.txt", "--host", "npu7", "--time", "2026-03-01"}), 0);
    EXPECT_THAT(states(), ElementsAre("healthy", "faulty", "untested"));
    EXPECT_EQ(added({"copy.txt", "--host", "npu7", "--time", "2026-03-01"}), 0);
    EXPECT_EQ(added({"table.txt", "--host", "npu8", "--time", "2026-03-01"}), 3);
    EXPECT_EQ(added({"table.txt", "--host", "npu7", "--time", "2026-03-02"}), 3);
}

TEST_F(StressImporting, ACopyWithoutADateHarmsNeitherTheChipNorItsSuccessor)
{
    for (const char* name : {"a.txt", "b.txt", "c.txt"})
        scratch.write(name, " | Device ID: 0 | Diagnostic Result | \n | HBM Detect | Pass(9) | \n");
    EXPECT_EQ(added({"a.txt", "b.txt", "--host", "npu7"}), 2);
    EXPECT_THAT(states(), ElementsAre("watch"));

    HistoryWriter(path).markReplaced(recordAt(0).id, day(1), {});
    added({"c.txt", "--host", "npu7"});
    EXPECT_THAT(last.err, HasSubstr("no chip: 1, of which 1 failed"));
    EXPECT_THAT(states(), ElementsAre("watch gone", "untested"));
    EXPECT_THAT(history().fleet().headline().english(), HasSubstr("1 test failed on a chip that is not known"));
}

TEST_F(StressImporting, AMistakeCanBeRemoved)
{
    scratch.write("dmi.txt", "Hardware:\n    aicore:\n        EMERGENCY_WARN\n");
    added({"dmi.txt", "--host", "npu7", "--physical-ids", "3", "--time", "2026-01-02"});
    EXPECT_EQ(recordAt(3).state, ChipState::Faulty);
    EXPECT_EQ(run({"stress", "remove", "1", "2"}).status, 1);
    EXPECT_EQ(run({"stress", "remove", "1"}).status, 0);
    EXPECT_THAT(states(), ElementsAre("untested"));
    EXPECT_THAT(history().fleet().days, IsEmpty());
    EXPECT_EQ(
        run({"stress", "import", "dmi.txt", "--time", Moment{Moment::now().clock + 9 * oneDay}.text().c_str()}).status,
        1);
    EXPECT_EQ(run({"stress", "import", "missing.txt"}).status, 1);
}

TEST_F(StressImporting, FindsResultsInsideABundle)
{
    scratch.write("asys_output_1/diagnose_result_20260302091407512.txt", mixedTable);
    scratch.write("asys_output_1/notes.txt", "Nothing of interest.\n");
    scratch.write("asys_output_1/dfx/log/plog-77_1.log",
                  torchLine(1, "Stress detect test case execution succeeded, device id is 1."));
    ASSERT_EQ(
        Running({"tar", "czf", (scratch / "bundle.tar.gz").c_str(), "-C", (scratch / "").c_str(), "asys_output_1"})
            .status(),
        0);

    EXPECT_EQ(added({"bundle.tar.gz", "--host", "npu7"}), 4);
    EXPECT_EQ(added({"asys_output_1", "--host", "npu7"}), 0);
    EXPECT_EQ(history().runs({}).back().time.value_or(Moment()).text(), "2026-03-02T09:14:07");
    EXPECT_EQ(history().fleet().runsWithoutChip, 1) << "a log's device is local to its process";

    EXPECT_EQ(added({"asys_output_1/dfx", "--host", "npu7", "--physical-ids", "4,5"}), 0);
    EXPECT_EQ(recordAt(5).state, ChipState::Healthy);
}

TEST_F(StressImporting, KeepsUnknownOutputAndTakesSilenceForNoResult)
{
    scratch.write("quiet.log", torchLine(1, "Nothing was tested."));
    EXPECT_EQ(added({"quiet.log"}), 0);

    scratch.write("strange.txt", "Chip check v9: all fine\n");
    EXPECT_EQ(added({"strange.txt"}), 1);
    const StressRun kept = history().runs({}).at(0);
    EXPECT_EQ(kept.verdict, StressVerdict::Inconclusive);
    EXPECT_THAT(history().outputOf(kept.id), HasSubstr("all fine"));
}

TEST_F(StressImporting, ADamagedRecordCostsOnlyItself)
{
    const auto line = [](const char* id) {
        return fmt::format(
            R"({{"faultline_stress": 1, "id": "{}", "host": "npu7", "physical_id": 0, "result": 0, "version": "2.7.1", "finished": true}})",
            id);
    };
    scratch.write("records.jsonl", line("a") + '\n' + line("b").substr(0, 40) + '\n' + line("c") + '\n');
    EXPECT_EQ(added({"records.jsonl"}), 2);
    EXPECT_THAT(last.err, AllOf(HasSubstr("records.jsonl"), HasSubstr("line 2")));
}

TEST_F(StressImporting, RecordsWhatAScriptGotWithoutTakingItsWordForIt)
{
    const auto verdictOf = [this](const QStringList& options) {
        return run(QStringList{"stress", "record", "--json", "--device", "0"} + options).json()["rows"][0]["verdict"];
    };
    EXPECT_EQ(verdictOf({"--raw", "1"}), "inconclusive");
    EXPECT_EQ(verdictOf({"--raw", "0", "--tool-version", "6.0.0"}), "inconclusive");
    EXPECT_EQ(verdictOf({"--raw", "574006", "--tool-version", "6.0.RC3"}), "hardware_fault");
    EXPECT_EQ(verdictOf({"--raw", "Pass(2)", "--tool", "asys", "--test", "hbm_detect"}), "degraded");
    EXPECT_EQ(verdictOf({"--verdict", "pass", "--tool", "burn-in"}), "pass");
    EXPECT_EQ(run({"stress", "record", "--raw", "1", "--verdict", "hardware_fault"}).status, 2);
}

} // namespace
} // namespace faultline
