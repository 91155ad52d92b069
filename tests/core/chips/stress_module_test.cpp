#include "core/base/path.h"
#include "core/base/text.h"
#include "core/chips/history/history.h"
#include "tests/support/capture_test.h"

#include <fmt/core.h>

#include <list>

namespace faultline {
namespace {

/// The Python module inside a job, with the double of torch_npu.
class StressModule : public ProgramTest {
protected:
    StressModule()
    {
        scratch.write("host/site/faultline_stress.py", run({"stress", "module"}).out);
        host.installTorchNpu("2.7.1");
        host.setVariable("PYTHONPATH", host.pythonPath());
        host.setVariable("FAULTLINE_STRESS_FILE", records);
        host.setVariable("FAULTLINE_HOST", "npu7");
    }

    /// The host has the chips 4 to 7.
    static QStringList job(const std::string& body, const QStringList& variables = {})
    {
        const std::string script = "import os, faultline_stress as s, torch_npu\n"
                                   "listed = os.listdir\n"
                                   "nodes = ['davinci_manager'] + [f'davinci{n}' for n in range(4, 8)]\n"
                                   "os.listdir = lambda path: nodes if path == '/dev' else listed(path)\n";
        return QStringList{"env"} + variables + QStringList{"python3", "-c", QString::fromStdString(script + body)};
    }

    static std::string outputOf(const QStringList& command)
    {
        Running running(command);
        running.status();
        return running.output();
    }

    /// Into a new history.
    std::vector<StressRun> imported(const QStringList& paths) const
    {
        fs::remove(scratch.workspace().history());
        run(QStringList{"stress", "import", "--host", "npu7"} + paths);
        return History(scratch.workspace().history()).runs({});
    }

    Lines verdictsOf(const QStringList& paths) const
    {
        Lines verdicts;
        for (const StressRun& one : imported(paths))
            verdicts.emplace_back(verdictName(one.verdict));
        return verdicts;
    }

    NpuHost host{scratch, false};
    Path records = scratch / "records.jsonl";
    Path plogs = scratch / "host/plog";
};

struct ReleaseRow {
    const char* version;
    const char* behaviour;
    const char* printed;
    const char* verdict;
};

TEST_F(StressModule, MeansByEachValueWhatItsReleaseMeant)
{
    const std::vector<ReleaseRow> rows = {{"2.1.0.post6", "", "AttributeError", "not_run"},
                                          {"2.1.0.post8", "", "got 0", "pass"},
                                          {"2.1.0.post8", "no-memory", "got 0", "not_run"},
                                          {"2.1.0.post8", "faulty", "got 574008", "hardware_fault"},
                                          {"2.1.0.post10", "", "got 0", "pass"},
                                          {"2.1.0.post10", "no-memory", "got 0", "not_run"},
                                          {"2.1.0.post10", "faulty", "got 574008", "hardware_fault"},
                                          {"2.1.0.post10", "odd", "got 100003", "inconclusive"},
                                          {"2.1.0.post10", "stuck-voltage", "got 574007", "voltage_not_restored"},
                                          {"2.1.0.post12", "", "got 0", "pass"},
                                          {"2.1.0.post12", "no-memory", "got 1", "not_run"},
                                          {"2.1.0.post13", "odd", "got 1", "inconclusive"},
                                          {"2.1.0.post13", "faulty", "got 2", "hardware_fault"},
                                          {"2.1.0.post13", "stuck-voltage", "RuntimeError", "voltage_not_restored"},
                                          {"2.7.1", "", "got 0", "pass"},
                                          {"2.7.1", "no-memory", "got 1", "not_run"},
                                          {"2.7.1", "odd", "got 1", "inconclusive"},
                                          {"2.7.1", "faulty plain-quotes", "got 2", "hardware_fault"},
                                          {"2.7.1", "stuck-voltage", "RuntimeError", "voltage_not_restored"},
                                          {"2.7.1", "crashes", "", "inconclusive"}};
    for (const ReleaseRow& row : rows) {
        SCOPED_TRACE(fmt::format("{} {}", row.version, row.behaviour));
        fs::remove(records);
        fs::remove_all(plogs);
        host.installTorchNpu(row.version);
        host.behave(row.behaviour);
        EXPECT_THAT(outputOf(job("print('got', s.stress_detect())", {"ASCEND_GLOBAL_LOG_LEVEL=1"})),
                    HasSubstr(row.printed));
        EXPECT_THAT(verdictsOf({records.c_str()}), ElementsAre(row.verdict));
        if (fs::exists(plogs)) {
            EXPECT_THAT(verdictsOf({plogs.c_str()}), ElementsAre(row.verdict));
            EXPECT_THAT(verdictsOf({plogs.c_str(), records.c_str()}), ElementsAre(row.verdict));
        }
    }
}

TEST_F(StressModule, KnowsTheCallsThatTestNothing)
{
    outputOf(job("s.stress_detect('hccs'); s.stress_detect('typo')"));
    host.installTorchNpu("2.1.0.post8");
    EXPECT_THAT(outputOf(job("s.stress_detect(); s.stress_detect(); s.stress_detect('hccs')")), HasSubstr("TypeError"));
    EXPECT_THAT(verdictsOf({records.c_str()}),
                ElementsAre("inconclusive", "inconclusive", "pass", "not_run", "not_run"));
}

TEST_F(StressModule, KeepsTheFaultOfARankThatPrintsNothing)
{
    host.behave("faulty-3");
    EXPECT_EQ(outputOf(job("torch_npu.npu.set_device(1); s.stress_detect(step=200)",
                           {"RANK=5", "ASCEND_RT_VISIBLE_DEVICES=2,3"})),
              "");
    const std::vector<StressRun> runs = imported({records.c_str()});
    ASSERT_THAT(runs, SizeIs(1));
    EXPECT_EQ(runs[0].verdict, StressVerdict::HardwareFault);
    EXPECT_EQ(std::tuple(runs[0].device, runs[0].where.slot, runs[0].rank, runs[0].step), std::tuple(1, 7, 5, 200));
    EXPECT_TRUE(runs[0].duration && runs[0].time && runs[0].time->utcOffset);
}

TEST_F(StressModule, CountsOneCallOnceThoughThreeTellOfIt)
{
    host.behave("faulty");
    const Path console =
        scratch.write("console.txt", outputOf(job("s.stress_detect()", {"ASCEND_GLOBAL_LOG_LEVEL=2"})));
    EXPECT_THAT(verdictsOf({console.c_str()}), ElementsAre("hardware_fault"));
    EXPECT_THAT(verdictsOf({console.c_str(), plogs.c_str(), records.c_str()}), ElementsAre("hardware_fault"));
    EXPECT_THAT(verdictsOf({records.c_str(), plogs.c_str(), console.c_str()}), ElementsAre("hardware_fault"));
}

TEST_F(StressModule, LosesNothingOfSixteenRanks)
{
    std::list<Running> ranks;
    for (int rank = 0; rank < 16; ++rank)
        ranks.emplace_back(job("for step in range(10): s.stress_detect(step=step)", {QString("RANK=%1").arg(rank)}));
    for (Running& rank : ranks)
        EXPECT_EQ(rank.status(), 0) << rank.output();
    EXPECT_THAT(verdictsOf({records.c_str()}), AllOf(SizeIs(160), testing::Each("pass")));
}

TEST_F(StressModule, NeverStopsTrainingOverARecord)
{
    for (const char* path : {"/dev/full", "/no/such/folder/file"})
        EXPECT_THAT(outputOf(job(fmt::format("print('got', s.stress_detect(step='x', path='{}'))", path))),
                    AllOf(HasSubstr("cannot record"), HasSubstr("got 0")));
}

} // namespace
} // namespace faultline
