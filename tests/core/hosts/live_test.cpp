#include "core/hosts/recording/collector/frame_writer.h"
#include "core/hosts/recording/recording.h"
#include "tests/support/capture_test.h"

#include <rapidcheck.h>

namespace faultline {
namespace {

class Live : public HostTest {
protected:
    static QStringList liveLine(const QStringList& options, const QString& actions, const QStringList& wrapper = {})
    {
        return QStringList{"live", "--collector", COLLECTOR_BUILT} + options + QStringList{"--"} + wrapper +
               QStringList{NpuHost::msptiJob()} + actions.split(' ');
    }

    Lines slices() const
    {
        return ask("SELECT kind, slice.name, dur, track.name FROM slice JOIN track ON track.id = track_id "
                   "WHERE layer != 'Overlap Analysis' ORDER BY ts");
    }
};

INSTANTIATE_TEST_SUITE_P(On, Live, testing::Bool(), placeName);

TEST_P(Live, BuildsTheCollectorOnTheHostAndReadsEveryKindOfRecord)
{
    const ProgramResult result =
        capture({"live", "--preset", "full", "--", "env", "RANK=5", NpuHost::msptiJob(), "sample"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(slices(),
                ElementsAre("mstx|forward|500|Thread 77 (train)", "mstx|检查点|0|Thread 77 (default)",
                            "api|MEMCPY|40|Copies and memsets (device 0)", "api|AscendCL@aclnnMatmul|120|Thread 77",
                            "api|Node@MatMulV2|100|Thread 77", "mstx_device|forward|600|Stream 2 (MSTX train)",
                            "kernel|MatMulV2|400|Stream 2", "mstx|never closed|400|Thread 77 (io)",
                            "kernel||10|Stream ?", "collective|hcom_allReduce_|150|Group world Communication"));
    EXPECT_THAT(ask("SELECT flow.kind, name FROM flow JOIN slice ON id = slice_out ORDER BY 1"),
                ElementsAre("HostToDevice|Node@MatMulV2", "MSTX|forward"));
    EXPECT_THAT(ask("SELECT rank, device, core FROM kernel WHERE name = 'MatMulV2'"), ElementsAre("5|0|AI_CORE"));
    EXPECT_THAT(ask("SELECT key || '=' || value FROM arg"),
                testing::IsSupersetOf({"data_type=FP32", "count=1024", "alg_type=RING", "operation=host to device"}));
    EXPECT_THAT(run({"info", folder.c_str()}).out + result.err,
                AllOf(HasSubstr("records skipped: 1"), HasSubstr("never closed"),
                      HasSubstr("start is not in the recording: 1")));
    EXPECT_EQ(countNamed(scratch / "host/cache", "faultline-relay"), 1);
    EXPECT_TRUE(isStageGone());
}

TEST_P(Live, FiltersDomainsAndFallsBackOnAnOlderMspti)
{
    host->behave("mspti-2025");
    EXPECT_EQ(capture(liveLine({"--preset", "full", "--domain", "io"}, "sample")).status, 0);
    EXPECT_THAT(ask("SELECT name FROM slice WHERE kind IN ('mstx', 'mstx_device', 'collective') ORDER BY ts"),
                ElementsAre("never closed", "HcclAllReduce"));
}

TEST_P(Live, LosesNothingOfConcurrentThreadsOrOfAForkedChild)
{
    const ProgramResult result =
        capture(liveLine({}, "fork flood 100000", {"bash", "-c", R"(ls >/dev/null; "$@" & "$@"; wait)", "-"}));
    EXPECT_EQ(result.json()["dropped"], 0) << result.err;
    EXPECT_THAT(ask("SELECT count(*), count(DISTINCT track_id) FROM slice WHERE kind = 'kernel'"),
                ElementsAre("800000|8"));
}

TEST_P(Live, LeavesAStartScriptAloneAndRecordsForkedAndSpawnedWorkers)
{
    const QString script = DOUBLES_SOURCE "/train.sh";
    const ProgramResult result = capture({"live", "--", "bash", script, DOUBLES_BUILT});
    EXPECT_EQ(result.json()["job_status"], 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("threads=1\n"));
    EXPECT_THAT(ask("SELECT rank, count(*) FROM kernel GROUP BY 1"), ElementsAre("0|2", "1|2"));
    EXPECT_THAT(result.err, HasSubstr("collector=" + (scratch / "host/cache").string())) << "the stage may be noexec";
}

TEST_P(Live, ALoaderExitsAndAWorkerThatQuitsLosesNothing)
{
    const ProgramResult result = capture(liveLine({"--flush", "10000"}, "sample loader quit"));
    EXPECT_EQ(result.json()["job_status"], 0) << result.err;
    EXPECT_EQ(result.json()["records"], 12);
}

TEST_P(Live, CountsWhatItDropsAndNeverHoldsTheJobUp)
{
    const ProgramResult result =
        capture(liveLine({}, "sample flood 500000 future", {"env", "FAULTLINE_LIVE_QUEUE_MB=1"}));
    EXPECT_EQ(result.json()["job_status"], 0);
    EXPECT_GT(result.json()["dropped"], 1'000'000);
    EXPECT_EQ(result.json()["records"].get<int>() + result.json()["dropped"].get<int>(), 12 + 2'000'000 + 1);
}

TEST_P(Live, KeepsOnlyWhatLedUpToACrash)
{
    const ProgramResult result = capture(liveLine({"--last", "1"}, "train 2000 4 abort"));
    EXPECT_THAT(result.err, HasSubstr("The job was ended by signal 6"));
    const std::int64_t kept = std::stoll(ask("SELECT count(*) FROM kernel").front());
    EXPECT_TRUE(kept > 0 && kept < 4000) << kept;
    EXPECT_THAT(ask("SELECT max(value) FROM arg WHERE key = 'connection_id'"), ElementsAre("4000"));
    EXPECT_THAT(run({"info", folder.c_str()}).out, HasSubstr("only the last seconds were kept"));
}

TEST_P(Live, StopOrALostLinkKeepsWhatHasCome)
{
    Running& running = startCapture(liveLine({}, "sample wait"));
    const std::int64_t job = std::stoll(running.await("waiting="));
    running.await("12 records");
    isRemote() ? host->dropLinks() : running.signal(SIGINT);

    EXPECT_EQ(running.status(), isRemote() ? 1 : 0);
    EXPECT_THAT(slices(), Contains("kernel|MatMulV2|400|Stream 2"));
    EXPECT_TRUE(eventually([&] { return !isRunning(job); }));
}

TEST_P(Live, NamesWhyMsptiGivesNothingAndTheJobStillRuns)
{
    for (const auto& [behaviour, cause] : {std::pair("taken", "Another profiler has subscribed"),
                                           {"no-driver", "finds no driver"},
                                           {"no-driver-library", "cannot load a library of the driver"}}) {
        host->behave(behaviour);
        const ProgramResult result = capture(liveLine({}, "sample"));
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.err, HasSubstr(cause));
        EXPECT_EQ(result.json()["job_status"], 0);
    }
    host->removeTool("cann/lib64/libmspti.so");
    EXPECT_THAT(capture(liveLine({}, "sample")).err, HasSubstr("There is no libmspti.so"));
}

TEST_P(Live, AFullDiskHereStopsItAndKeepsTheWholeFrames)
{
    // The limit is on this side alone, and lifted for the import.
    host->setVariable("FAULTLINE_HOME", scratch / "home");
    Running running(QStringList{"bash", "-c", "trap '' XFSZ; ulimit -S -f 256; exec \"$@\"", "-", FAULTLINE_PROGRAM} +
                    captureLine(liveLine({}, "train 50000 600")));
    EXPECT_EQ(running.status(), 1);
    EXPECT_THAT(running.output(), HasSubstr("The capture was stopped; what came before is kept."));
    EXPECT_GT(std::stoll(ask("SELECT count(*) FROM kernel").front()), 0);
    EXPECT_THAT(warningsOf(scratch.open(folder)), Contains(HasSubstr("it is cut off")));
}

TEST(Recording, ArbitraryRecordsNeverCrashTheImport)
{
    EXPECT_TRUE(rc::check([](const std::vector<std::array<std::uint8_t, sizeof(wire::Record)>>& noise) {
        wire::FrameWriter frame;
        frame.add({.kind = wire::Kind::Kernel, .name = frame.text("Add"), .start = 5, .end = 9});
        for (const auto& bytes : noise) {
            auto record = std::bit_cast<wire::Record>(bytes);
            record.kind = static_cast<wire::Kind>(bytes[0] % 14);
            record.start >>= bytes[1] % 64;
            record.end >>= bytes[2] % 8;
            record.id %= 4;
            frame.add(record);
        }

        const Scratch scratch;
        const CasePointer opened = scratch.open(
            scratch.write("x.flrec", wire::recordingMark + wire::packed(frame.finish(wire::FrameType::Records, 1))));
        RC_ASSERT(query(opened, "SELECT dur FROM kernel WHERE ts = 5 AND name = 'Add'").size() >= 1U);
    }));
}

} // namespace
} // namespace faultline
