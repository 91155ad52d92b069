#include "core/base/knowledge.h"
#include "tests/support/log_lines.h"
#include "tests/support/program.h"

#include <fmt/format.h>

namespace faultline {
namespace {

const std::string trainingSteps = "step 1/9 loss: 2.5\nstep 2/9 loss: 2.4\nstep 3/9 loss: 2.3\n";

std::string tracebackOf(const std::string& exception)
{
    return "Traceback (most recent call last):\n  File \"fit.py\", line 8, in <module>\n    main()\n" + exception +
           '\n';
}

std::string firstSummaryOf(const std::string& log)
{
    const Diagnosis diagnosis = diagnoseText(log);
    return diagnosis.problems().empty() ? "no problem" : diagnosis.problems().front().verdict.summary.english();
}

TEST(Outcome, AnErrorThatNoRuleNamesIsQuotedWithItsLine)
{
    const Diagnosis diagnosis = diagnoseText(trainingSteps + "KeyError: 'lm_head'\n");
    EXPECT_EQ(diagnosis.outcome(), Outcome::Failed);
    ASSERT_THAT(diagnosis.problems(), SizeIs(1));
    EXPECT_EQ(diagnosis.problems()[0].verdict.family, "unrecognised");
    EXPECT_THAT(diagnosis.problems()[0].verdict.summary.english(), HasSubstr("input.log:4 says: KeyError: 'lm_head'"));
}

TEST(Outcome, AnExceptionIsToldWithTheUsersOwnLine)
{
    EXPECT_EQ(firstSummaryOf(tracebackOf(
                  "  File \"/lib/python3.11/site-packages/torch/x.py\", line 3, in get\nKeyError: 'lm_head'")),
              "The program raised an exception at fit.py:8 (<module>): KeyError: 'lm_head'.");
}

TEST(Outcome, ASignalIsNamed)
{
    const auto kindOf = [](const std::string& code) {
        return problemAt(diagnoseText("E0105 08:00:10.100000 77 api.py:869] failed (exitcode: " + code +
                                      ") local_rank: 0 (pid: 78)\n"),
                         0)
            .verdict.family;
    };
    EXPECT_EQ(kindOf("-9"), "process_killed");
    EXPECT_EQ(kindOf("-11"), "host_crash");
    EXPECT_EQ(kindOf("-15"), "job_stopped");
}

TEST(Outcome, EveryWayOfEndingBadlyIsAFailure)
{
    for (const std::string ending :
         {"fit.sh: line 4: 4711 Killed                  python fit.py", "Segmentation fault (core dumped)",
          "E0105 08:00:10.100000 77 api.py:869] failed (exitcode: -9) local_rank: 0 (pid: 78)",
          "\r 40%|####  | 4/10 [00:40<01:00, 10.1s/it]Killed", "Reason:   Evicted",
          "slurmstepd: error: *** JOB 12 ON n1 CANCELLED AT 2026-01-05T08:00:10 DUE TO TIME LIMIT ***",
          "[ERROR] 2026-01-05-08:00:10 (PID:77, Device:0, RankID:-1) ERR99999 UNKNOWN application exception",
          "terminate called after throwing an instance of 'std::bad_cast'"})
        EXPECT_EQ(diagnoseText(trainingSteps + ending + '\n').outcome(), Outcome::Failed) << ending;
}

TEST(Outcome, TheCauseIsQuotedAndNotItsEchoes)
{
    const std::string log =
        "EE9999: Inner Error!\n        rtGetDevMsg execute failed, reason=[context pointer null]\n" +
        tracebackOf("ValueError: 7 heads do not divide by 2") +
        "[ERROR] 2026-01-05-08:00:10 (PID:77, Device:0, RankID:-1) ERR99999 UNKNOWN application exception\n" +
        tracebackOf("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:");
    EXPECT_THAT(firstSummaryOf(log), HasSubstr("7 heads"));
    EXPECT_THAT(firstSummaryOf(tracebackOf("jit.CompileError:\n---[ERROR]---\nk.mlir:2: error: the buffer is full")),
                HasSubstr("buffer is full"));
}

TEST(Outcome, TheCodeOfAnErrorIsDecoded)
{
    EXPECT_THAT(firstSummaryOf(tracebackOf("RuntimeError: run: NPU function error: aclrtWait, error code is 107006")),
                testing::ContainsRegex("107006.*107006 means"));
}

TEST(Outcome, ErrorsThatAJobGoesOnAfterAreNoFailure)
{
    for (const std::string& harmless :
         {tracebackOf("ConnectionError: the hub is not reachable") + trainingSteps,
          "Exception ignored in: <function Pool.__del__>\n" + tracebackOf("OSError: [Errno 9] Bad file descriptor"),
          std::string(
              "WARNING 01-05 08:00:10 [ops.py:21] Failed to import: ModuleNotFoundError(\"No module named 'x'\")\n"),
          std::string("mean squared error: 0.25\n")})
        EXPECT_EQ(diagnoseText(trainingSteps + harmless).outcome(), Outcome::NoneSeen) << harmless;
}

TEST(Outcome, OnlyRealWorkShowsThatAJobWentOn)
{
    const std::string probe = "INFO:     10.0.0.5:4001 - \"GET /health HTTP/1.1\" 200 OK\n";
    const std::string idle = "INFO 01-05 08:00:10 [loggers.py:1] Avg prompt throughput: 0.0 tokens/s\n";
    EXPECT_THAT(firstSummaryOf(tracebackOf("KeyError: 17") + probe + probe + idle + idle), HasSubstr("KeyError"));
    EXPECT_THAT(firstSummaryOf("[rank3]: Traceback (most recent call last):\n[rank3]:   File \"a.py\"\n"
                               "[rank3]: socket.gaierror: no name\n" +
                               trainingSteps),
                HasSubstr("gaierror"));
}

TEST(Outcome, WhatClientsSendIsNoFailure)
{
    for (const std::string& harmless :
         {tracebackOf("ValueError: too long") + "INFO:     10.0.0.5:4001 - \"POST /v1/completions HTTP/1.1\" 400\n",
          std::string("INFO 01-05 08:00:10 [logger.py:43] Received request 1: prompt: 'Why NPU out of memory?'\n"),
          std::string("2026-01-05 08:00:10 WARNING NPU out of memory. Trying a smaller batch\n")})
        EXPECT_EQ(diagnoseText(harmless).outcome(), Outcome::NoneSeen) << harmless;
}

TEST(Outcome, AnExceptionInAGroupIsQuoted)
{
    EXPECT_THAT(
        firstSummaryOf("  + Exception Group Traceback (most recent call last):\n  |   File \"a.py\"\n"
                       "  | ExceptionGroup: errors in a TaskGroup\n  +-+--- 1 ---\n    | ValueError: bad shard\n"),
        HasSubstr("bad shard"));
}

TEST(Outcome, ABareMemoryStatusBlamesNoHardware)
{
    const Diagnosis diagnosis =
        diagnoseText(tracebackOf("RuntimeError: ACL stream synchronize failed, error code:507053"));
    ASSERT_THAT(diagnosis.problems(), SizeIs(1));
    EXPECT_NE(diagnosis.problems()[0].verdict.blame, Blame::Hardware);
}

using OutcomeCommand = ProgramTest;

TEST_F(OutcomeCommand, TheStatusTellsFailureFromHealthAndFromNotKnowing)
{
    scratch.write("good/fit.log", trainingSteps);
    scratch.write("bad/fit.log", trainingSteps + tracebackOf("KeyError: 'lm_head'"));
    scratch.write("partial/fit.log", trainingSteps);
    scratch.write("partial/rank1.log.gz", std::string("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10) + "no deflate stream");

    Lines results;
    for (const char* folder : {"good", "bad", "partial"}) {
        const ProgramResult result = run({"diagnose", folder, "--json", "--fail-on-fault"});
        results.push_back(fmt::format("{} {}", result.json()["outcome"].get<std::string>(), result.status));
    }
    EXPECT_THAT(results, ElementsAre("none_seen 0", "failed 3", "incomplete 1"));
    EXPECT_THAT(run({"diagnose", "partial"}).out, AllOf(HasSubstr("rank1.log.gz"), Not(HasSubstr("No fault found"))));
}

TEST_F(OutcomeCommand, AJournalOfAServiceIsALogLikeAnyOther)
{
    scratch.write("journal.log", tracebackOf("KeyError: 'lm_head'"));
    EXPECT_EQ(run({"diagnose", "journal.log", "--json"}).json()["outcome"], "failed");
}

TEST_F(OutcomeCommand, AHealthyLogOpens)
{
    scratch.write("good/fit.log", trainingSteps);
    EXPECT_EQ(run({"info", "good"}).status, 0);
}

TEST_F(OutcomeCommand, OurOwnOutputInAFolderIsNoEvidence)
{
    scratch.write("failed/plog-900_1.log", asPlog(ErrorReport().all()));
    scratch.write("good/fit.log", trainingSteps);
    scratch.write("good/answer.txt", run({"diagnose", "failed"}).out);
    scratch.write("good/info.txt", run({"info", "failed"}).out);
    scratch.write("good/answer.json", run({"diagnose", "failed", "--json"}).out);
    for (const char* report : {"good/report.md", "good/report.html"})
        ASSERT_EQ(run({"report", "failed", "-o", report}).status, 0);
    EXPECT_EQ(run({"diagnose", "good", "--json"}).json()["outcome"], "none_seen");
}

TEST_F(OutcomeCommand, AHealthEventIsNeverReadAsErrorBits)
{
    const std::string linkDown = run({"explain", "0x81078603"}).out;
    EXPECT_THAT(linkDown, AllOf(testing::ContainsRegex("port|link"), Not(HasSubstr("tensor"))));
    EXPECT_THAT(run({"explain", "ERR02200"}).out, HasSubstr("HCCL"));
    EXPECT_THAT(run({"explain", "0x80e01801"}).out, HasSubstr("memory"));
}

} // namespace
} // namespace faultline
