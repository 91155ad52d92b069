#include "core/base/path.h"
#include "core/chips/history/history.h"
#include "tests/support/capture_test.h"

namespace faultline {
namespace {

class StressRunning : public HostTest {
protected:
    void SetUp() override
    {
        HostTest::SetUp();
        if (host)
            host->installTorchNpu("2.7.1");
    }

    static QStringList runLine(const QStringList& options)
    {
        return QStringList{"stress", "run", "--yes", "--json"} + hostOption() + options;
    }

    /// The verdict and raw value of each run.
    Lines test(const std::string& behaviour, const QStringList& options = {})
    {
        host->behave("idle " + behaviour);
        last = run(runLine(options));
        Lines verdicts;
        for (const nlohmann::json& row : last.out.empty() ? nlohmann::json() : last.json()["rows"])
            verdicts.push_back(row["verdict"].get<std::string>() + ' ' +
                               (row["raw"].is_null() ? "-" : row["raw"].get<std::string>()));
        return verdicts;
    }

    Running& startSlowTest(const QStringList& options)
    {
        host->behave("idle slow");
        start(m_running.emplace().process, runLine(options));
        EXPECT_TRUE(eventually([this] { return isVoltageChanged(); }));
        return *m_running;
    }

    void letTestEnd() const
    {
        scratch.write("host/go", "");
        EXPECT_TRUE(eventually([this] { return !isVoltageChanged(); }));
    }

    bool isVoltageChanged() const { return fs::exists(scratch / "host/voltage-0"); }

    History history() const { return History(scratch.workspace().history()); }

    ProgramResult last;

private:
    std::optional<Running> m_running;
};

TEST_P(StressRunning, RecordsEachRoundWithItsChipAndItsReadings)
{
    EXPECT_THAT(test("faulty-1", {"--rounds", "2"}),
                ElementsAre("pass 0", "hardware_fault 2", "pass 0", "hardware_fault 2"))
        << last.err;
    EXPECT_EQ(last.status, 3);

    const Fleet fleet = history().fleet();
    ASSERT_THAT(fleet.chips, SizeIs(2));
    EXPECT_EQ(fleet.chips[0].state, ChipState::Healthy);
    EXPECT_EQ(fleet.chips[1].state, ChipState::Faulty);
    EXPECT_EQ(fleet.chips[1].identity.dieId, "5A000001-AAAAAAAA-00000001-00000002-00000003");
    EXPECT_EQ(fleet.chips[1].identity.board, "DOUBLE0001");

    const StressRun first = history().runs({}).front();
    EXPECT_EQ(first.version, "2.7.1");
    EXPECT_EQ(first.celsius, 41);
    EXPECT_EQ(first.eccSingle, 4);
    EXPECT_THAT(first.voltageAfter, AllOf(HasSubstr("850"), first.voltageBefore));
}

TEST_P(StressRunning, TestsTheLinksWithOneProcessForEachChip)
{
    EXPECT_THAT(test("faulty-1", {"--test", "hccs"}), ElementsAre("pass 0", "hardware_fault 2")) << last.err;
    host->installTorchNpu("2.1.0.post16");
    EXPECT_THAT(test("", {"--test", "hccs"}), IsEmpty());
    EXPECT_THAT(last.err, HasSubstr("came with 7.2"));
}

TEST_P(StressRunning, LetsTheTestEndWhenInterrupted)
{
    Running& running = startSlowTest({"--rounds", "3"});
    running.signal(SIGINT);
    running.await("Stopping after this test");
    letTestEnd();
    EXPECT_EQ(running.status(), 1);
    EXPECT_THAT(history().runs({}), ElementsAre(testing::Field(&StressRun::verdict, StressVerdict::Pass)));
}

TEST_P(StressRunning, RecordsALostTestWhoseResultCanStillBeEntered)
{
    Running& running = startSlowTest({"--device", "0"});
    if (isRemote()) {
        host->dropLinks();
    } else {
        running.signal(SIGINT);
        running.await("Stopping after this test");
        running.signal(SIGINT);
    }
    // The JSON quotes the command too. Once the program has ended, its standard error is read first.
    EXPECT_EQ(running.status(), 1);
    const std::string command = running.await("To enter it then, run: faultline ");
    EXPECT_THAT(running.output(), HasSubstr("MAY BE CHANGED"));
    EXPECT_THAT(history().runs({}).at(0).reason.english(), HasSubstr(isRemote() ? "link" : "interrupted"));
    EXPECT_TRUE(isVoltageChanged());

    letTestEnd();
    const QStringList words = QString::fromStdString(command).remove('\'').split(' ');
    const Path left = words.at(2).section(':', -1).toStdString();
    ASSERT_TRUE(eventually([&] { return readFile(left / "records.jsonl").find("duration_s") != std::string::npos; }));
    const ProgramResult entered = run(words);
    EXPECT_EQ(entered.status, 0) << entered.err;
    EXPECT_EQ(history().fleet().chips.at(0).lastVerdict, StressVerdict::Pass);
    EXPECT_THAT(history().runs({}), SizeIs(1));
    fs::remove_all(left);
}

INSTANTIATE_TEST_SUITE_P(On, StressRunning, testing::Bool(), placeName);

/// What does not depend on the way to the host.
class StressTools : public StressRunning {};

TEST_P(StressTools, ChecksFirstAndStartsNothingUnconfirmed)
{
    host->behave("");
    EXPECT_THAT(run(runLine({"--device", "1"})).err, HasSubstr("in use by process 4100. This test needs an idle host"));
    for (const auto& [behaviour, cause] : {std::pair("full", "59,784 MB"), {"310p", "does not support aic"}}) {
        EXPECT_THAT(test(behaviour), IsEmpty());
        EXPECT_THAT(last.err, HasSubstr(cause));
    }
    test("", {"--device", "5"});
    EXPECT_THAT(last.err, HasSubstr("no chip 5"));
    host->installTorchNpu("2.1.0.post6");
    test("");
    EXPECT_THAT(last.err, HasSubstr("has no stress test"));

    const ProgramResult unconfirmed = run({"stress", "run", "--test", "stress_detect"});
    EXPECT_EQ(unconfirmed.status, 2);
    EXPECT_THAT(unconfirmed.err, AllOf(HasSubstr("voltage"), HasSubstr("--yes")));
    EXPECT_THAT(history().runs({}), IsEmpty());
}

TEST_P(StressTools, NeedsEvidenceThatAChipIsIdle)
{
    for (const auto& [behaviour, cause] :
         {std::pair("loaded", "its load is 97%"), {"no-load", "cannot be read"}, {"cut", "not complete"}}) {
        EXPECT_THAT(test(behaviour, {"--test", "hbmStress", "--device", "1"}), IsEmpty());
        EXPECT_THAT(last.err, HasSubstr(cause));
    }
}

TEST_P(StressTools, AllowsForTheChipsOwnVoltageMovement)
{
    EXPECT_THAT(test("moves", {"--device", "1"}), ElementsAre("pass 0")) << last.err;
    EXPECT_NE(last.json()["rows"][0]["voltage_before"], last.json()["rows"][0]["voltage_after"]);
}

TEST_P(StressTools, SaysLoudlyHowToRestoreAVoltageAndTestsNoFurther)
{
    EXPECT_THAT(test("stuck-voltage-0"), ElementsAre(HasSubstr("voltage_not_restored RuntimeError")));
    EXPECT_THAT(last.err, AllOf(HasSubstr("NOT RESTORED"), HasSubstr("asys config -d=0 --restore --stress_detect")));
    EXPECT_EQ(last.status, 3);

    EXPECT_THAT(test(""), IsEmpty());
    EXPECT_THAT(last.err, HasSubstr("Chip 0 still has the voltage"));

    EXPECT_THAT(test("crashes", {"--test", "stress_detect", "--device", "1"}),
                ElementsAre("voltage_not_restored exit status 137"));
    EXPECT_THAT(last.json()["rows"][0]["voltage_after"].get<std::string>(), HasSubstr("790"));
}

TEST_P(StressTools, RecordsACrashAsNoResult)
{
    EXPECT_THAT(test("crashes not-root", {"--device", "0"}), ElementsAre("inconclusive exit status 137"));
    EXPECT_THAT(last.err, AllOf(HasSubstr("cannot be read before and after"), HasSubstr("MAY BE CHANGED")));
    EXPECT_EQ(history().fleet().chips.at(0).state, ChipState::Untested);
}

TEST_P(StressTools, ReadsEveryModeOfAsys)
{
    EXPECT_THAT(test("", {"--test", "stress_detect"}), ElementsAre("pass Pass", "pass Pass"));
    EXPECT_EQ(last.status, 0);
    EXPECT_THAT(test("faulty-1", {"--test", "stress_detect"}), ElementsAre("pass Pass", "inconclusive Warn"));
    EXPECT_THAT(test("worn-0 no-count-1", {"--test", "hbm_detect", "--seconds", "0"}),
                ElementsAre(HasSubstr("degraded"), HasSubstr("pass")));
    EXPECT_THAT(test("worn", {"--test", "hbm_detect", "--device", "1"}), ElementsAre("degraded Pass(9)"));
    EXPECT_THAT(test("faulty-0 odd-1", {"--test", "cpu_detect"}),
                ElementsAre("hardware_fault Fail", "inconclusive Warn"));
    EXPECT_THAT(test("faulty", {"--test", "component"}), ElementsAre("inconclusive Fail", "inconclusive Fail"));
    EXPECT_EQ(last.status, 1);

    test("", {"--test", "aicore_stl_detect"});
    EXPECT_THAT(last.err, HasSubstr("910B3, which does not support"));
    EXPECT_THAT(test("950 faulty-0", {"--test", "aicore_stl_detect"}), ElementsAre("hardware_fault Fail", "pass Pass"));
}

TEST_P(StressTools, TakesNoRefusalOfAsysForAPass)
{
    for (const char* refusal : {"virtual", "not-root", "no-package", "old-chip", "old-device", "no-950"}) {
        EXPECT_THAT(test(refusal, {"--test", "cpu_detect", "--device", "0"}), ElementsAre(HasSubstr("not_run The ")))
            << refusal;
        EXPECT_EQ(last.status, 1);
    }
}

TEST_P(StressTools, ReadsEveryStatusOfAscendDmi)
{
    EXPECT_THAT(test("faulty-1 no-summary", {"--test", "aicore"}),
                ElementsAre("pass PASS", "hardware_fault EMERGENCY_WARN"));
    for (const auto& [status, verdict] : {std::pair<std::string, std::string>("HEALTH", "pass"),
                                          {"GENERAL_WARN", "degraded"},
                                          {"IMPORTANT_WARN", "degraded"},
                                          {"FAIL", "inconclusive"},
                                          {"SKIP", "not_run"},
                                          {"NEW_WORD", "inconclusive"}})
        EXPECT_THAT(test("status:" + status, {"--test", "hbm", "--device", "0"}), ElementsAre(verdict + ' ' + status));

    EXPECT_THAT(test("gibberish", {"--test", "hbmStress", "--device", "0"}), ElementsAre("inconclusive exit status 7"));
    EXPECT_THAT(history().outputOf(history().runs({}).back().id), HasSubstr("Something else went wrong"));
}

TEST_P(StressTools, NoticesAnotherChipInTheSlot)
{
    test("faulty", {"--device", "0"});
    test("swapped", {"--device", "0"});
    const Fleet fleet = history().fleet();
    EXPECT_THAT(fleet.headline().english(), HasSubstr("1 untested, 1 healthy"));
    EXPECT_EQ(fleet.chips.at(0).state, ChipState::Faulty);
    EXPECT_FALSE(fleet.chips.at(0).isInService);
}

INSTANTIATE_TEST_SUITE_P(On, StressTools, testing::Values(false), placeName);

} // namespace
} // namespace faultline
