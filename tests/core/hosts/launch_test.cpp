#include "core/base/path.h"
#include "tests/support/capture_test.h"
#include "tests/support/log_lines.h"

namespace faultline {
namespace {

using Launch = HostTest;
INSTANTIATE_TEST_SUITE_P(On, Launch, testing::Bool(), placeName);

TEST_P(Launch, ExportsFetchesAndOpensAndKeepsEveryArgument)
{
    const std::string place = scratch.write("-a $b's/file", "").parent_path();
    const Lines odd = {"", "two words", "$HOME", "it's \"so\"", "-rf", "[a,b]", "--", "new\nline", "`id`"};
    QStringList line = {"launch", "--cwd", place.c_str(), "--domain", "train,io", "--", NpuHost::job(), "npu", "echo"};
    nlohmann::json expected = {place};
    for (const std::string& word : odd) {
        line << word.c_str();
        expected.push_back(word);
    }

    const ProgramResult result = capture(line);
    ASSERT_EQ(result.status, 0) << result.err;
    const std::size_t echo = result.err.find("\necho=") + 6;
    EXPECT_EQ(nlohmann::json::parse(result.err.substr(echo, result.err.find('\n', echo) - echo)), expected);
    EXPECT_THAT(result.err, HasSubstr("faultline: runs: msprof --type=db --output="));
    EXPECT_THAT(result.err, HasSubstr("--msproftx=on --mstx-domain-include=train,io"));
    EXPECT_GT(result.json()["slices"], 1000);
    EXPECT_EQ(result.json()["job_status"], 0);
    EXPECT_EQ(countNamed(folder, "slice_0"), 0) << "raw data is not fetched";
    EXPECT_TRUE(isStageGone());
}

TEST_P(Launch, ProfilesOneKernelWithMsprofOp)
{
    const ProgramResult missed = capture({"kernel", "--name", "Mul", "--", NpuHost::job()});
    EXPECT_EQ(missed.status, 1);
    EXPECT_THAT(missed.err, HasSubstr("no kernel whose name begins with Mul"));

    const ProgramResult result = capture({"kernel", "--name", "Mul|Add", "--", NpuHost::job()});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("runs: msprof op --aic-metrics=Roofline"));
    EXPECT_THAT(ask("SELECT name, dur, blocks FROM opprof_launch"), ElementsAre("AddCustom|12500|8"));
}

TEST_P(Launch, StopEndsTheJobAndKeepsTheChipsReadingsWithoutTheLoad)
{
    Running& running = startCapture({"launch", "--", NpuHost::job(), "npu", "detach", "wait"});
    const std::int64_t job = std::stoll(running.await("waiting="));
    ASSERT_TRUE(eventually([&] { return countNamed(folder, "readings") == 1; }));
    running.signal(SIGINT);

    EXPECT_EQ(running.status(), 0) << running.output();
    EXPECT_FALSE(isRunning(job));
    EXPECT_FALSE(isRunning(std::stoll(running.await("worker="))));
    EXPECT_THAT(ask("SELECT DISTINCT device, name, value FROM counter JOIN track ON id = track_id "
                    "WHERE name IN ('Power', 'Temperature', 'AI Core load') ORDER BY 1, 2"),
                ElementsAre("0|Power|93.5", "0|Temperature|41", "1|Power|90.1"));
}

TEST_P(Launch, CancelEndsAStubbornJobAndSaysWhereTheDataIs)
{
    Running& running =
        startCapture({"launch", "--", "bash", "-c", "trap '' INT; exec \"$0\" npu stubborn wait", NpuHost::job()});
    const std::int64_t job = std::stoll(running.await("waiting="));
    running.signal(SIGINT);
    running.await("Stopping");
    running.signal(SIGINT);

    EXPECT_EQ(running.status(), 1);
    EXPECT_THAT(running.output(), AllOf(HasSubstr("Cancelled."), HasSubstr("The data so far stays on")));
    EXPECT_TRUE(eventually([&] { return !isRunning(job); }));
    EXPECT_EQ(countNamed(host->stageParent(), "PROF_"), 1);
}

TEST_P(Launch, ALostLinkLeavesNothingRunningAndKeepsTheData)
{
    Running& running = startCapture({"launch", "--", NpuHost::job(), "npu", "wait"});
    const std::int64_t job = std::stoll(running.await("waiting="));
    if (isRemote()) {
        host->dropLinks();
        EXPECT_EQ(running.status(), 1);
        EXPECT_THAT(running.output(),
                    AllOf(HasSubstr("The link to npu7 dropped"), HasSubstr("The data so far stays on npu7")));
    } else {
        running.signal(SIGKILL);
    }
    EXPECT_TRUE(eventually([&] { return !isRunning(job); }));
    EXPECT_EQ(countNamed(host->stageParent(), "PROF_"), 1);
}

TEST_P(Launch, TellsOfAFailedJobThoughMsprofExitsWithZero)
{
    const ProgramResult result = capture({"launch", "--", NpuHost::job(), "npu", "fail"});
    EXPECT_THAT(result.err, AllOf(HasSubstr("The job ended with status 7."), Not(HasSubstr("capture collect"))));
    EXPECT_EQ(result.json()["job_status"], 7);
    EXPECT_GT(result.json()["slices"], 1000);
}

TEST_P(Launch, NamesTheCauseWhenNothingWasRecorded)
{
    const auto errorWith = [this](const std::string& behaviour, const QStringList& arguments) {
        host->behave(behaviour);
        const ProgramResult result = capture(QStringList{"launch"} + arguments);
        EXPECT_EQ(result.status, 1);
        EXPECT_TRUE(isStageGone());
        return result.err;
    };
    const QStringList job = {"--", NpuHost::job(), "npu"};
    EXPECT_THAT(errorWith("no-driver", job), HasSubstr("finds no driver"));
    EXPECT_THAT(errorWith("no-type", job), HasSubstr("lacks an option (unrecognized option '--type=db')"));
    EXPECT_THAT(errorWith("", {"--", "true"}), HasSubstr("did not use an NPU, or another profiler"));
    EXPECT_THAT(errorWith("", {"--", "-no-such-program"}), HasSubstr("status 127"));
    EXPECT_THAT(errorWith("", QStringList{"--delay", "9"} + job), HasSubstr("within the delay"));
    host->removeTool("cann/tools/profiler/bin/msprof");
    EXPECT_THAT(errorWith("", job), HasSubstr("There is no msprof"));
}

TEST_P(Launch, KeepsRawDataThatCannotBeExported)
{
    for (int kept = 1; const auto& [behaviour, cause] : {std::pair("export-fails", "could not be exported"),
                                                         {"no-exporter", "lacks its exporter"},
                                                         {"disk-full", "A disk is full"}}) {
        host->behave(behaviour);
        const ProgramResult result = capture({"launch", "--", NpuHost::job(), "npu", "echo", "API_KEY=opensesame"});
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.err, AllOf(HasSubstr(cause), HasSubstr("The data so far stays on")));
        EXPECT_EQ(countNamed(host->stageParent(), "PROF_"), kept++);
    }
    EXPECT_THAT(contentOf(folder) + contentOf(host->stageParent()), Not(HasSubstr("opensesame")));
}

TEST_P(Launch, OffersToCollectAfterAnAiCoreErrorAndDoesSoIntoTheSameCase)
{
    EXPECT_THAT(capture({"launch", "--", NpuHost::job(), "npu", "fault"}).err,
                HasSubstr("run: faultline capture collect -o"));
    fs::remove_all(folder);

    const ProgramResult result = capture({"launch", "--collect-on-fault", "--", NpuHost::job(), "npu", "fault"});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(countNamed(folder, "asys_output_"), 1);
    EXPECT_EQ(result.json()["faults"], 1) << "the console and the bundle tell of one fault";
    EXPECT_GT(result.json()["slices"], 1000);
}

TEST_P(Launch, AClosedTerminalStopsItAndAMistypedCommandOpensNothing)
{
    std::signal(SIGHUP, SIG_DFL); // The tests may run under nohup.
    Running& running = startCapture({"launch", "--", NpuHost::job(), "npu", "wait"});
    running.await("waiting=");
    EXPECT_EQ(countNamed(host->stageParent(), "job.sh"), 0);
    running.signal(SIGHUP);
    EXPECT_EQ(running.status(), 0);
    EXPECT_TRUE(isStageGone());

    EXPECT_TRUE(capture({"launch", "--", "nosuch"}).json()["case"].is_null());
    EXPECT_EQ(capture({"launch"}).status, 2);
}

TEST_P(Launch, AJobThatWasStoppedIsNoSuccess)
{
    Running& running = startCapture({"launch", "--", NpuHost::job(), "npu", "polite", "wait"});
    running.await("waiting=");
    running.signal(SIGINT);
    EXPECT_THAT(running.await(R"("job_status":)"), HasSubstr("130"));
}

TEST_P(Launch, WaitsForWorkersThatLeftTheirGroup)
{
    const ProgramResult result =
        capture({"launch", "--", "bash", "-c", R"(setsid "$0" nap npu echo done & sleep 0.3)", NpuHost::job()});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("\necho="));
}

TEST_P(Launch, TheJobOutlivesMsprof)
{
    host->behave("msprof-crashes");
    const ProgramResult result = capture({"launch", "--", NpuHost::job(), "npu", "nap"});
    EXPECT_EQ(result.json()["job_status"], 0) << result.err;
}

TEST_P(Launch, KnowsTheRanksOfTorchrun)
{
    const ProgramResult result =
        capture({"launch", "--", "bash", "-c", R"(RANK=3 "$0" nap npu & RANK=12 "$0" nap npu; wait)", NpuHost::job()});
    EXPECT_THAT(ask("SELECT DISTINCT rank FROM kernel ORDER BY 1"), ElementsAre("3", "12")) << result.err;
}

TEST_P(Launch, KeepsRawDataWhoseExportIsNotImportedWhole)
{
    host->behave("export-is-cut");
    EXPECT_THAT(capture({"launch", "--", NpuHost::job(), "npu"}).err, HasSubstr("The data so far stays on"));
    EXPECT_EQ(countNamed(host->stageParent(), "slice_0"), 2);
}

TEST_P(Launch, CollectsLogsAndDumpsFromInsideTheContainer)
{
    host->behave("elsewhere");
    const Path work = scratch.write("my work/file", "").parent_path();
    const ProgramResult result = capture({"launch", "--container", "train", "--cwd", work.c_str(), "--collect-on-fault",
                                          "--", NpuHost::job(), "npu", "evidence", "fault"});
    EXPECT_EQ(result.json()["faults"], 1) << result.err;
    EXPECT_GT(countNamed(folder, "plog-"), 0);
    EXPECT_EQ(countNamed(folder, "exception_info"), 1);
}

TEST_P(Launch, RunsInsideAContainer)
{
    const QStringList job = {"--", "bash", "-c", "echo in=$DOUBLE_CONTAINER; \"$0\" npu", NpuHost::job()};
    const ProgramResult result = capture(QStringList{"launch", "--container", "train"} + job);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("in=train"));
    EXPECT_THAT(capture(QStringList{"launch", "--container", "gone"} + job).err, HasSubstr("No such container"));
}

using Collect = HostTest;
INSTANTIATE_TEST_SUITE_P(On, Collect, testing::Bool(), placeName);

TEST_P(Collect, FetchesDiagnosesReplaysAndStoresNoSecret)
{
    const ProgramResult result = capture({"collect", "--replay", "3"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.json()["faults"], 1);
    EXPECT_THAT(run({"diagnose", folder.c_str(), "--details"}).out, HasSubstr("single-operator test case on device 3"));
    EXPECT_THAT(contentOf(folder), AllOf(HasSubstr("/usr/local/Ascend/cann"), Not(HasSubstr("opensesame"))));
    EXPECT_TRUE(isStageGone());
}

TEST_P(Collect, StopEndsTheDetachedJobAndAsysStillCollects)
{
    const Path pid = scratch / "pid";
    Running& running = startCapture({"collect", "--", "bash", "-c", "echo $$ >\"$0\"; exec sleep 600", pid.c_str()});
    ASSERT_TRUE(eventually([&] { return fs::exists(pid) && !fs::is_empty(pid); }));
    running.signal(SIGINT);

    EXPECT_EQ(running.status(), 0) << running.output();
    EXPECT_FALSE(isRunning(std::stoll(readFile(pid))));
    EXPECT_EQ(countNamed(folder, "asys_output_"), 1);
}

TEST_P(Collect, ShowsTheJobsOutputAndBringsWhatItWroteElsewhere)
{
    host->behave("elsewhere");
    const Path work = scratch.write("my work/file", "").parent_path();
    const ProgramResult result =
        capture({"collect", "--cwd", work.c_str(), "--", "bash", "-c",
                 R"(echo hello; ASCEND_PROCESS_LOG_PATH=logs "$0" nap evidence; exit 1)", NpuHost::job()});
    EXPECT_THAT(result.err, HasSubstr("\nhello\n"));
    EXPECT_EQ(result.json()["faults"], 1) << result.err;
    EXPECT_GT(countNamed(folder, "plog-"), 0);
    EXPECT_EQ(countNamed(folder, "exception_info"), 1);
}

TEST_P(Collect, NeedsNoAsysForAJobInAContainer)
{
    host->removeTool("cann/tools/ascend_system_advisor/asys/asys");
    const Path work = scratch.write("work/file", "").parent_path();
    const ProgramResult result =
        capture({"collect", "--container", "train", "--cwd", work.c_str(), "--", NpuHost::job(), "evidence", "fail"});
    EXPECT_THAT(result.err, HasSubstr("only the job's own logs and dumps"));
    EXPECT_EQ(result.json()["faults"], 1);
    EXPECT_EQ(result.json()["job_status"], 7);
}

TEST_P(Collect, LaysAHostOutAsTheVendorDoesAndReadsItAsOne)
{
    scratch.write("host/kernel-ring", "[Mon Mar  2 09:00:00 2026] eth0: link is up\n");
    const Path work = scratch.write("work/logs/rank-3.txt", "step 1 loss 2.0\n").parent_path().parent_path();
    const ProgramResult result =
        capture({"collect", "--cwd", work.c_str(), "--files", "logs/rank-*.txt", "--files", "absent*"});
    EXPECT_EQ(result.json()["faults"], 1) << result.err;
    EXPECT_THAT(result.err, HasSubstr("No file matches absent*."));
    EXPECT_TRUE(fs::is_directory(folder / "process_log/debug/plog"));
    EXPECT_THAT(readFile(folder / "dmesg"), HasSubstr("link is up"));
    EXPECT_THAT(readFile(folder / "consoles/logs/rank-3.txt"), HasSubstr("loss 2.0"));
    EXPECT_THAT(readFile(folder / "environment_check/npu_info_after.txt"),
                HasSubstr("hccn_tool -i 0 -ip -g\nipaddr:29.0.0.10\n"));
}

TEST_P(Collect, TakesOnlyLogsOnRequest)
{
    scratch.write("host/ascend/log/debug/plog/plog-900_1.log", asPlog(ErrorReport().all()));
    const ProgramResult result = capture({"collect", "--no-asys"});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.json()["faults"], 1);
    EXPECT_EQ(countNamed(folder, "asys_output_"), 0);
    EXPECT_TRUE(fs::exists(folder / "process_log/debug/plog/plog-900_1.log"));
}

TEST_P(Collect, FailsThoughAsysExitsWithZero)
{
    host->behave("no-driver");
    const ProgramResult result = capture({"collect"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("asys made no bundle: Failed to obtain the device information."));
}

TEST_P(Collect, AHostThatFailsCostsOnlyItself)
{
    EXPECT_THAT(capture({"collect", "--host=-oProxyCommand=id"}).err, HasSubstr("is not a host name"));
    if (!isRemote())
        return;

    const ProgramResult result = capture({"collect", "--host", "npu8,stranger"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("stranger cannot be reached"));
    EXPECT_EQ(countNamed(folder / "npu7", "asys_output_") + countNamed(folder / "npu8", "asys_output_"), 2);
    EXPECT_GE(result.json()["faults"], 1);
}

} // namespace
} // namespace faultline
