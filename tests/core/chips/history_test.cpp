#include "core/base/path.h"
#include "core/chips/history/history_tables.h"
#include "tests/support/log_lines.h"
#include "tests/support/npu_host.h"
#include "tests/support/stress_fixture.h"

#include <csignal>
#include <list>
#include <thread>

namespace faultline {
namespace {

using enum StressVerdict;

TEST_F(HistoryTest, AssessesAChipByItsRuns)
{
    const std::vector<std::vector<StressVerdict>> chips = {{Pass},
                                                           {NotRun, Inconclusive},
                                                           {Pass, Inconclusive, Inconclusive},
                                                           {Degraded},
                                                           {Degraded, Degraded},
                                                           {HardwareFault, Pass},
                                                           {Pass, HardwareFault},
                                                           {HardwareFault, HardwareFault, Pass},
                                                           {Pass, VoltageNotRestored}};
    for (std::int64_t number = 0; const std::vector<StressVerdict>& verdicts : chips) {
        for (int when = 1; const StressVerdict verdict : verdicts)
            enter(slot(number), when++, verdict);
        ++number;
    }
    EXPECT_THAT(states(), ElementsAre("healthy", "untested", "watch", "watch", "suspect", "suspect", "faulty", "faulty",
                                      "watch"));

    enter(slot(6), 9, Pass, "hbm_detect");
    EXPECT_EQ(recordAt(6).state, ChipState::Faulty) << "another test says nothing of the cores";
}

TEST_F(HistoryTest, NoChipIsHealthyWhileAFailureOfItsHostMayBeItsOwn)
{
    enter(slot(0), 1, Pass);
    enter(slot(1), 1, Pass);
    enter(slot(0, "", "npu8"), 1, Pass);
    enter({.host = "npu7"}, 2, HardwareFault);
    EXPECT_THAT(states(), ElementsAre("watch", "watch", "healthy"));
    EXPECT_THAT(recordAt(0).assessment.evidence.at(0).english(), HasSubstr("It may be this chip."));

    enter(slot(1), 3, Pass);
    EXPECT_THAT(states(), ElementsAre("watch", "healthy", "healthy"));
}

TEST_F(HistoryTest, ManyKernelsPointAtTheChipAndOneSignatureAtSoftware)
{
    for (const char* kernel : {"Add", "Mul", "Cast"})
        enterFault(slot(0), 2, kernel);
    enterFault(slot(1), 2, "Gather");
    EXPECT_THAT(states(), ElementsAre("suspect", "watch"));
    EXPECT_THAT(recordAt(0).assessment.evidence.at(0).english(), HasSubstr("3 different kernels"));

    enterFault(slot(2), 3, "Gather");
    enterFault({}, 3, "Sub");
    EXPECT_THAT(states(), ElementsAre("suspect", "untested", "untested"));
    EXPECT_EQ(history().fleet().faultsWithoutChip, 1);
}

TEST_F(HistoryTest, FollowsAChipToAnotherHost)
{
    enter(slot(0), 1, Pass);
    EXPECT_EQ(recordAt(0).identifiedBy(), "slot");
    enter(slot(0, "A"), 2, HardwareFault);
    enter(slot(3, "A", "npu8"), 5, NotRun);
    enter(slot(0), 6, Pass);

    const ChipRecord moved = recordAt(3, "npu8");
    EXPECT_EQ(moved.identifiedBy(), "serial");
    EXPECT_THAT(moved.runs, SizeIs(3));
    EXPECT_THAT(states(), ElementsAre("healthy", "faulty"));
}

TEST_F(HistoryTest, KeepsAReplacedChipApartFromItsSuccessor)
{
    enter(slot(0), 1, HardwareFault);
    enter(slot(0), 6, Pass);
    ASSERT_EQ(
        run({"stress", "replace", "--host", "NPU7", "--device", "0", "--time", "2026/1/4", "--note", "RMA 12"}).status,
        0);
    enter(slot(0), 2, HardwareFault);

    EXPECT_THAT(states(), ElementsAre("faulty gone", "healthy"));
    const ChipSummary old = recordAt(0).slotMates.at(0);
    EXPECT_EQ(old.note, "RMA 12");
    EXPECT_EQ(old.runCount, 2);
    EXPECT_FALSE(ChipFilter{.leastState = ChipState::Faulty}.accepts(old, 0));
}

TEST_F(HistoryTest, ListsAndFilters)
{
    enter(slot(0), 1, Pass);
    enter(slot(1), 2, HardwareFault);
    enter(slot(0, {}, "npu8"), 3, NotRun, "hccs");
    const auto count = [this](const QStringList& filter) {
        return run(QStringList{"stress", "history", "--json"} + filter).json()["rows"].size();
    };
    EXPECT_EQ(count({}), 3);
    EXPECT_EQ(count({"--host", "npu7", "--device", "0"}), 1);
    EXPECT_EQ(count({"--since", "2026-01-02", "--until", "2026-01-02"}), 1);
    EXPECT_EQ(count({"--test", "HCCS", "--verdict", "not_run"}), 1);
    EXPECT_EQ(count({"--assessment", "suspect"}), 1);
    EXPECT_EQ(count({"--untested-for", "30000"}), 1);
    EXPECT_EQ(run({"stress", "history", "--by", "chip", "--verdict", "pass"}).status, 2);
}

TEST_F(HistoryTest, MergesAnotherMachinesHistoryOnce)
{
    const Path own = std::exchange(path, scratch / "theirs.db");
    enter(slot(0, "A"), 1, HardwareFault);
    enterFault(slot(1), 2, "Add");
    HistoryWriter(path).markReplaced(recordAt(0).id, day(3), "RMA 12");
    const Path theirs = std::exchange(path, own);
    const std::string bytes = readFile(theirs);
    enter(slot(0, "B"), 4, Pass);

    EXPECT_EQ(run({"stress", "merge", theirs.c_str(), "--json"}).json()["added"], 2);
    EXPECT_EQ(run({"stress", "merge", theirs.c_str(), "--json"}).json()["added"], 0);
    EXPECT_THAT(states(), testing::UnorderedElementsAre("faulty gone", "healthy", "watch"));
    EXPECT_EQ(recordAt(0).slotMates.at(0).note, "RMA 12");
    EXPECT_EQ(readFile(theirs), bytes);
}

TEST_F(HistoryTest, KeepsTheDemosFleetApart)
{
    EXPECT_THAT(run({"stress", "history", "--demo", "--by", "chip"}).out, HasSubstr("1 faulty, 1 suspect"));
    EXPECT_THAT(run({"diagnose", scratch.writeSmallDemo().c_str()}).out, HasSubstr("This signature was seen before"));
    EXPECT_THAT(run({"stress", "merge", (scratch / "home/demo-history.db").c_str()}).err, HasSubstr("synthetic"));
    EXPECT_THAT(states(), IsEmpty());
    EXPECT_THAT(history().faults({}), IsEmpty());
}

TEST_F(HistoryTest, LosesNoRecordOfSixteenWritersOrOfOneThatIsKilled)
{
    constexpr int rounds = 4;
    std::set<std::int64_t> acknowledged;
    for (int round = 0; round < rounds; ++round) {
        std::list<Running> writers;
        for (int writer = 0; writer < 16; ++writer)
            start(writers.emplace_back().process,
                  {"stress", "record", "--raw", "0", "--device", QString::number(writer), "--step",
                   QString::number(round * 16 + writer)});
        const bool isKilling = round > 0;
        writers.front().status();
        for (int writer = 0; Running & running : writers) {
            if (isKilling && writer % 2 == 1)
                running.signal(SIGKILL);
            if (running.status() == 0)
                acknowledged.insert(round * 16 + writer);
            else
                EXPECT_TRUE(isKilling && writer % 2 == 1) << running.output();
            ++writer;
        }
    }

    std::set<std::int64_t> stored;
    for (const StressRun& one : history().runs({}))
        stored.insert(one.step.value_or(-1));
    EXPECT_THAT(stored, testing::IsSupersetOf(acknowledged));
}

TEST_F(HistoryTest, ReportsADamagedHistoryAndLeavesItAlone)
{
    enter(slot(0), 1, Pass);
    const std::string sound = readFile(path);
    const Path log = scratch.write("plog-900_1.log", asPlog(ErrorReport().all()));
    for (const std::string& damaged : {std::string("x"), std::string(5000, 'x'), sound.substr(0, 9000),
                                       std::string(sound).replace(8192, 4096, 4096, 'x')}) {
        scratch.write("home/history.db", damaged);
        const ProgramResult recorded = run({"stress", "record", "--raw", "0"});
        EXPECT_EQ(recorded.status, 1);
        EXPECT_THAT(recorded.err, AllOf(HasSubstr("history.db"), HasSubstr("damaged")));

        const ProgramResult diagnosed = run({"diagnose", log.c_str()});
        EXPECT_THAT(diagnosed.out, HasSubstr("1 AI Core fault"));
        EXPECT_THAT(diagnosed.err, HasSubstr("history of the chips cannot be used"));
        EXPECT_EQ(readFile(path), damaged);
    }
}

TEST_F(HistoryTest, TakesAnImpossibleTimeForUnknown)
{
    enter(slot(0), 1, Pass);
    Database(path, Database::Access::Existing).execute("UPDATE run SET time = -9e18, duration = -9e18");
    const StressRun stored = History(path).runs({}).at(0);
    EXPECT_FALSE(stored.time);
    EXPECT_FALSE(stored.duration);
}

class FaultHistory : public HistoryTest {
protected:
    /// Of a fault of 5 January on the chip with this physical id.
    nlohmann::json diagnosed(int chip, const QStringList& options)
    {
        const Path log = scratch.write("job" + std::to_string(chip) + "/plog-900_1.log",
                                       asPlog(ErrorReport{.chip = chip, .words = "0, 0, 0"}.all(), 900 + chip));
        return run(QStringList{"diagnose", log.c_str(), "--json"} + options).json()["faults"][0];
    }
};

TEST_F(FaultHistory, AFailedTestMovesTheBlameOnlyIfTheHostIsKnown)
{
    enter(slot(0), 3, HardwareFault);
    EXPECT_NE(diagnosed(0, {})["cause"]["blame"], "hardware");
    EXPECT_EQ(recordAt(0).faultCount, 0);

    const nlohmann::json fault = diagnosed(0, {"--host", "npu7"});
    EXPECT_EQ(fault["cause"]["blame"], "hardware");
    EXPECT_THAT(fault["cause"]["history"].dump(),
                HasSubstr("failed a stress test with a hardware fault 2 days before"));
    EXPECT_EQ(diagnosed(0, {})["host"], "npu7");
    EXPECT_THAT(history().faults({}), SizeIs(1));
    EXPECT_EQ(recordAt(0).faultCount, 1);
    EXPECT_NE(diagnosed(0, {"--no-history"})["cause"]["blame"], "hardware");
}

TEST_F(FaultHistory, ASignatureOfManyChipsPointsAtSoftwareAndTellsOfItsNote)
{
    const StressRun models{.where = {.host = "npu7", .slot = 0, .model = "910B3"}};
    HistoryWriter(path).noteChips({&models.where, 1}, day(1));
    diagnosed(1, {"--host", "npu7"});
    ASSERT_EQ(run({"note", "add", "job1/plog-900_1.log", "--fault", "1", "--text", "Fixed by patch 4"}).status, 0);
    diagnosed(2, {"--host", "npu7"});

    const nlohmann::json cause = diagnosed(3, {"--host", "npu7"})["cause"];
    EXPECT_EQ(cause["blame"], "software");
    EXPECT_THAT(cause["history"].dump(),
                AllOf(HasSubstr("2 other chips"), HasSubstr("has a note"), Not(HasSubstr("Fixed by patch 4"))));
    EXPECT_EQ(recordAt(3).faultCount, 1);
}

} // namespace
} // namespace faultline
