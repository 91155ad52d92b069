#include "app/demo/demo_cluster.h"
#include "core/base/text.h"
#include "core/chips/history/event_history.h"
#include "tests/support/log_lines.h"

#include <fmt/core.h>

namespace faultline {
namespace {

/// Four ranks of one group, two on each of two hosts, which share their pids as containers do.
class RootOfJob : public testing::Test {
protected:
    void startRanks(const std::string& time = "01:00:00", int firstPid = 500)
    {
        m_firstPid = firstPid;
        for (int rank = 0; rank < 4; ++rank) {
            log(rank, "run", time,
                fmt::format("SetupAgent rankNum[4], rank[{0}], rootInfo identifier[world], server[10.0.0.{1}%eth0], "
                            "logicDevId[{2}], phydevId[{2}], deviceIp[29.0.0.{0}]",
                            rank, rank / 2, rank % 2));
        }
    }

    void timeOutAllBut(int silentRank, const std::string& time = "03:30:00")
    {
        for (int rank = 0; rank < 4; ++rank) {
            if (rank == silentRank)
                continue;
            log(rank, "debug", time,
                "Task run failed, base information is streamID:[3], taskType[Notify Wait], tag[AllReduce_world].");
            log(rank, "debug", time,
                fmt::format("Task run failed, groupRank information is group:[world], rankSize[4], rankId[{}].", rank));
        }
    }

    void raise(int rank, const std::string& exception, const std::string& time = "03:00:00")
    {
        files[fmt::format("worker-{}/rank-{}.txt", rank / 2, rank)] +=
            fmt::format("Traceback (most recent call last):\n  File \"/work/train.py\", line 18, in collate\n{}\n"
                        "[ERROR] 2026-01-05-{} (PID:{}, Device:{}, RankID:{}) ERR99999 UNKNOWN application exception\n",
                        exception, time, m_firstPid + rank % 2, rank % 2, rank);
    }

    void log(int rank, const std::string& folder, const std::string& time, const std::string& text)
    {
        const int pid = m_firstPid + rank % 2;
        files[fmt::format("worker-{}/process_log/{}/plog/plog-{}_1.log", rank / 2, folder, pid)] +=
            fmt::format("[{}] HCCL({},python3):2026-01-05-{}.000.00{} [a.cc:1] [1]{}\n",
                        folder == "run" ? "INFO" : "ERROR", pid, time, rank, text);
    }

    Diagnosis diagnosed() const
    {
        const Scratch scratch;
        for (const auto& [name, content] : files)
            scratch.write("job/" + name, content);
        return diagnose(*scratch.open(scratch / "job"));
    }

    static Lines titlesOf(const std::vector<Place>& places)
    {
        Lines titles;
        for (const Place& place : places)
            titles.push_back(place.title().english());
        return titles;
    }

    Files files;

private:
    int m_firstPid = 500;
};

} // namespace

TEST_F(RootOfJob, IsTheRankThatRaisedLongBeforeTheOthersTimedOut)
{
    startRanks();
    raise(3, "KeyError: 'labels'");
    timeOutAllBut(3);

    const Diagnosis diagnosis = diagnosed();
    EXPECT_THAT(titlesOf(diagnosis.rootCause.roots), ElementsAre("Rank 3 (worker-1, device 1)"));
    EXPECT_THAT(diagnosis.rootCause.conclusion.english(), HasSubstr("train.py:18 (collate): KeyError: 'labels'"));
    EXPECT_THAT(diagnosis.rootCause.drain.english(), HasSubstr("No node"));
    EXPECT_THAT(diagnosis.rootCause.doubts, IsEmpty());
    EXPECT_EQ(diagnosis.failures.size(), 2U) << "The three victims are one failure.";
}

TEST_F(RootOfJob, IsNotAnErrorThatItsProcessSurvived)
{
    startRanks();
    log(0, "debug", "02:00:00", "rtMalloc execute failed, reason=[driver error:out of memory]");
    timeOutAllBut(2);
    EXPECT_THAT(titlesOf(diagnosed().rootCause.roots), ElementsAre("Rank 2 (worker-1, device 0)"));
}

TEST_F(RootOfJob, IsThatOfTheLatestRunThatFailed)
{
    startRanks();
    raise(0, "ValueError: first run", "01:30:00");
    startRanks("02:00:00", 600);
    raise(2, "ValueError: second run");
    timeOutAllBut(2);
    startRanks("04:00:00", 700);

    const Diagnosis diagnosis = diagnosed();
    EXPECT_EQ(diagnosis.runCount, 3U);
    EXPECT_THAT(diagnosis.rootCause.conclusion.english(), AllOf(HasSubstr("Rank 2"), HasSubstr("second run")));
}

TEST_F(RootOfJob, IsNotGuessedWhereAHostIsMissing)
{
    startRanks();
    timeOutAllBut(3);
    std::erase_if(files, [](const auto& file) { return file.first.starts_with("worker-1"); });

    const RootCause cause = diagnosed().rootCause;
    EXPECT_THAT(cause.roots, IsEmpty());
    EXPECT_EQ(cause.confidence, Confidence::Possible);
    EXPECT_THAT(cause.doubts.at(0).english(), HasSubstr("The logs of 2 ranks (2-3) are not here"));
}

TEST_F(RootOfJob, StaysWhenLogsAreThereTwice)
{
    startRanks();
    timeOutAllBut(1);
    for (const auto& [name, content] : Files(files))
        files[name + ".1"] = content;
    EXPECT_THAT(titlesOf(diagnosed().rootCause.roots), ElementsAre("Rank 1 (worker-0, device 1)"));
}

TEST_F(RootOfJob, SaysThatClocksDiffer)
{
    startRanks();
    timeOutAllBut(3);
    for (auto& [name, content] : files) {
        for (std::size_t at = 0;
             name.starts_with("worker-1") && (at = content.find("2026-01-05", at)) != std::string::npos;)
            content.replace(at, 10, "2026-01-06");
    }

    const RootCause cause = diagnosed().rootCause;
    EXPECT_THAT(titlesOf(cause.roots), ElementsAre("Rank 3 (worker-1, device 1)"));
    EXPECT_THAT(cause.doubts.at(0).english(), HasSubstr("The clocks of the hosts differ"));
}

TEST_F(RootOfJob, IsTheProcessThatTheKernelKilled)
{
    startRanks();
    files["worker-0/messages"] =
        "Jan  5 02:59:58 n1 kernel: [8.000001] Out of memory: Killed process 501 (python3) total-vm:9kB\n";
    files["worker-1/messages"] =
        "Jan  4 12:00:00 n2 kernel: [1.000001] Out of memory: Killed process 77 (java) total-vm:9kB\n";
    timeOutAllBut(1);

    const RootCause cause = diagnosed().rootCause;
    EXPECT_THAT(titlesOf(cause.roots), ElementsAre("Rank 1 (worker-0, device 1)"));
    EXPECT_THAT(cause.conclusion.english(), HasSubstr("OOM killer ended process 501"));
}

TEST_F(RootOfJob, IsALinkThatStayedDownAndNotOneThatCameBack)
{
    startRanks();
    timeOutAllBut(-1);
    files["worker-1/environment_check/npu_info_after.txt"] =
        "hccn_tool -i 0 -link_stat -g\n[devid 0]  Mon Jan  5 02:40:09 2026  LINK UP\n[devid 0]  Mon Jan  5 02:40:00 "
        "2026  LINK DOWN\n\n"
        "hccn_tool -i 1 -link_stat -g\n[devid 1]  Mon Jan  5 03:00:00 2026  LINK DOWN\n";

    const RootCause cause = diagnosed().rootCause;
    EXPECT_THAT(titlesOf(cause.roots), ElementsAre("Rank 3 (worker-1, device 1)"));
    EXPECT_EQ(cause.drain.english(), "Drain worker-1 until its links have been checked.");
}

TEST_F(RootOfJob, OfTheDemoIsFollowedAcrossGroupsAndCountsAgainstItsChip)
{
    const Scratch scratch;
    Progress progress;
    app::writeDemoCluster(scratch / "job", 24, progress);
    Diagnosis diagnosis = diagnose(*scratch.open(scratch / "job"));
    EXPECT_THAT(titlesOf(diagnosis.rootCause.chain),
                ElementsAre(HasSubstr("worker-0"), HasSubstr("worker-2"), "Rank 16 (worker-2, device 0)"));
    EXPECT_THAT(diagnosis.rootCause.drain.english(), HasSubstr("Drain worker-2"));

    const chips::History history(scratch / "history.db");
    EXPECT_THAT(chips::pastEventsOf(diagnosis, {}, {}, history), IsEmpty()) << "A folder may be named after a pod.";
    EXPECT_THAT(chips::pastEventsOf(diagnosis, {"worker-1"}, {}, history), IsEmpty());
    const chips::PastFault event = chips::pastEventsOf(diagnosis, {"worker-2"}, {}, history).at(0);
    EXPECT_EQ(event.host, "worker-2");
    EXPECT_EQ(event.slot, 0);
    EXPECT_EQ(event.blame, Blame::Hardware);
}

TEST_F(RootOfJob, IsTheSameWithACopyOfALogPutAside)
{
    const Scratch scratch;
    Progress progress;
    app::writeDemoCluster(scratch / "job", 16, progress);
    const Diagnosis clean = diagnose(*scratch.open(scratch / "job"));

    const Path plog = scratch / "job/faults/worker-0/process_log/debug/plog/plog-41207_20260302100000000.log";
    scratch.write("job/aside/rank1.log", readFile(plog));
    const Diagnosis withCopy = diagnose(*scratch.open(scratch / "job"));
    EXPECT_EQ(withCopy.failures.size(), clean.failures.size());
    EXPECT_EQ(titlesOf(withCopy.rootCause.chain), titlesOf(clean.rootCause.chain));
}

TEST_F(RootOfJob, IsNotAnotherProgramThatTheKernelKilled)
{
    startRanks();
    files["worker-0/messages"] =
        "Jan  5 02:59:58 n1 kernel: [8.000001] Out of memory: Killed process 77 (filebeat) total-vm:9kB\n";
    EXPECT_EQ(diagnosed().outcome(), Outcome::NoneSeen);

    timeOutAllBut(1);
    EXPECT_THAT(diagnosed().rootCause.conclusion.english(), HasSubstr("Rank 1 (worker-0, device 1) never entered"));
}

TEST_F(RootOfJob, IsAChipsFaultOnlyIfTheJobUsesThatChip)
{
    const auto reportEcc = [this](int device) {
        files[fmt::format("worker-1/device_log/slog/dev-os-{}/run/event/event_1.log", device)] =
            fmt::format("[EVENT] DMP(23,dmp_daemon):2026-01-05-03:00:02.000.000 [a.c:1] event_id=0x80e01801; "
                        "device_id={}; assertion=1;\n",
                        device);
    };
    startRanks();
    timeOutAllBut(3);
    reportEcc(7);
    EXPECT_THAT(diagnosed().rootCause.conclusion.english(), HasSubstr("never entered"));

    raise(3, "ValueError: the loss is NaN");
    reportEcc(1);
    EXPECT_THAT(diagnosed().rootCause.drain.english(), HasSubstr("Drain worker-1"));
}

TEST_F(RootOfJob, IsNoSingleRankWhereAllRaiseTheSame)
{
    startRanks();
    for (int rank = 0; rank < 4; ++rank)
        raise(rank, "FileNotFoundError: no checkpoint");
    EXPECT_THAT(diagnosed().rootCause.conclusion.english(), HasSubstr("All 4 ranks"));
}

TEST_F(RootOfJob, IsNoRankWhereTheSchedulerStopsTheJob)
{
    startRanks();
    files["worker-0/slurm-7.out"] =
        "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T03:00:00 DUE TO TIME LIMIT ***\n";

    const RootCause cause = diagnosed().rootCause;
    EXPECT_THAT(cause.roots, IsEmpty());
    EXPECT_THAT(cause.conclusion.english(), HasSubstr("TIME LIMIT"));
}

TEST_F(RootOfJob, IsThePeerOfASendWhoseLogsAreMissing)
{
    startRanks();
    log(1, "debug", "03:30:00",
        "Task run failed, base information is streamID:[3], taskType[Notify Wait], tag[SendRecv_world].");
    log(1, "debug", "03:30:00", "Task run failed, para information is notify id:[0x48], stage:[0], remote rank:[2].");
    std::erase_if(files, [](const auto& file) { return file.first.starts_with("worker-1"); });

    const RootCause cause = diagnosed().rootCause;
    EXPECT_THAT(titlesOf(cause.roots), ElementsAre("Rank 2"));
    EXPECT_EQ(cause.confidence, Confidence::Possible);
}

TEST_F(RootOfJob, QuotesFirstTheRankThatAFailureNames)
{
    startRanks();
    log(0, "debug", "03:30:01", "[Heartbeat]cqe err status[12], time:[2026-01-05 03:30:00.500000], ip:[29.0.0.3]");
    log(3, "debug", "03:30:00", "[Heartbeat]cqe err status[12], time:[2026-01-05 03:29:59.500000], ip:[29.0.0.0]");

    const Failure failure = diagnosed().failures.at(0);
    EXPECT_EQ(failure.rank, 3);
    EXPECT_THAT(failure.verdict.evidence.at(0).file, HasSubstr("worker-1"));
    EXPECT_THAT(failure.verdict.evidence.at(1).file, HasSubstr("worker-0"));
}

TEST_F(RootOfJob, IsFoundInConsolesThatARestartHasAppendedTo)
{
    startRanks();
    raise(0, "ValueError: first run", "01:30:00");
    startRanks("02:00:00", 600);
    raise(0, "KeyError: 'second run'");
    std::erase_if(files, [](const auto& file) { return contains(file.first, "process_log"); });

    const Diagnosis diagnosis = diagnosed();
    EXPECT_EQ(diagnosis.runCount, 2U);
    EXPECT_THAT(diagnosis.rootCause.conclusion.english(), HasSubstr("second run"));
}

} // namespace faultline
