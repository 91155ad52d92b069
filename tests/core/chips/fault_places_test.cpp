#include "core/base/path.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "tests/support/log_lines.h"
#include "tests/support/stress_fixture.h"

#include <fmt/format.h>

namespace faultline {
namespace {

class FaultPlaces : public HistoryTest {
protected:
    /// The host and the physical id of each fault in the history.
    Lines places() const
    {
        Lines all;
        for (const PastFault& fault : history().faults({}))
            all.push_back(fmt::format("{} {}", fault.host, fault.slot ? std::to_string(*fault.slot) : "none"));
        return all;
    }

    /// A real job with the demo's profile, and the log of its failing process under `folder` with that pid.
    void writeJobWithLog(const std::string& folder, const std::string& pid)
    {
        const Path demo = scratch.writeSmallDemo();
        fs::copy(demo / "profile", scratch / "profile", fs::copy_options::recursive | fs::copy_options::skip_existing);
        const std::string ownPid =
            std::to_string(diagnose(*scratch.open(demo)).failures.at(0).aiCore.value().fault.pid.value_or(0));
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(demo / "faults")) {
            if (!contains(entry.path().string(), "debug/plog/plog-" + ownPid))
                continue;
            std::string log = readFile(entry);
            RE2::GlobalReplace(&log, ownPid, pid.empty() ? ownPid : pid);
            scratch.write(folder + "/job.log", log);
        }
    }

    nlohmann::json firstFault(const QStringList& arguments)
    {
        return run(QStringList{"diagnose", "--json"} + arguments).json()["faults"][0];
    }
};

TEST_F(FaultPlaces, OnlyTheProfileOfItsOwnProcessTellsTheHost)
{
    writeJobWithLog("foreign", "77001");
    const nlohmann::json foreign = firstFault({"profile", "foreign"});
    EXPECT_EQ(foreign["host"], nullptr);
    EXPECT_EQ(foreign["launch"], nullptr);

    writeJobWithLog("own", "");
    EXPECT_EQ(firstFault({"profile", "own"})["host"], "demo-node0");
}

TEST_F(FaultPlaces, ANamedHostWinsAndCorrectsWhatWasEntered)
{
    writeJobWithLog("own", "");
    firstFault({"profile", "own"});
    EXPECT_EQ(firstFault({"profile", "own", "--host", "npu8"})["host"], "npu8");
    EXPECT_EQ(firstFault({"profile", "own"})["host"], "npu8");
    EXPECT_THAT(places(), ElementsAre(testing::StartsWith("npu8")));
    for (const ChipSummary& chip : history().fleet().chips)
        EXPECT_EQ(chip.identity.host, "npu8");
}

TEST_F(FaultPlaces, ThePhysicalIdNeverComesFromTheDevice)
{
    scratch.write("a.log", asPlog(ErrorReport{.chip = 2}.all()));
    firstFault({"a.log", "--host", "npu7"});
    EXPECT_THAT(places(), ElementsAre("npu7 none"));

    const ChipIdentity a3{.host = "npu7", .slot = 0, .model = "Ascend910_9382"};
    HistoryWriter(path).noteChips({&a3, 1}, day(1));
    firstFault({"a.log"});
    EXPECT_THAT(places(), ElementsAre("npu7 4"));
}

TEST_F(FaultPlaces, OneNameForTheLogsOfSeveralHostsBlamesNoChipOfAnother)
{
    scratch.write("job/npu7/plog/plog-900_1.log", asPlog(ErrorReport().all()));
    scratch.write("job/npu8/plog/plog-901_1.log", asPlog(ErrorReport().all(), 901, 11));
    firstFault({"job", "--host", "npu9"});
    EXPECT_THAT(history().fleet().chips, IsEmpty());

    firstFault({"job", "--host", "npu7"});
    EXPECT_THAT(places(), ElementsAre("npu7 0", " 0"));
    EXPECT_EQ(history().fleet().faultsWithoutChip, 1);
}

} // namespace
} // namespace faultline
