#include "core/base/path.h"
#include "tests/support/capture_test.h"

#include <list>

namespace faultline {
namespace {

/// With a job that runs already, and must outlive the capture.
class RunningJobTest : public HostTest {
protected:
    QString startJob(const std::string& behaviour, const QStringList& command)
    {
        host->behave(behaviour);
        host->setVariable("PROF_CONFIG_PATH", jobFolder);
        job.emplace(command).await("ready");
        return QString::number(job->process.processId());
    }

    bool isJobRunning() const { return isRunning(job->process.processId()); }

    std::optional<Running> job;
    Path jobFolder = scratch / "job's $folder";
};

using Attach = RunningJobTest;
INSTANTIATE_TEST_SUITE_P(On, Attach, testing::Bool(), placeName);

TEST_P(Attach, ListsRetriesRecordsAndLeavesTheJobInBothDialects)
{
    for (const char* dialect : {"cann-8", ""}) {
        const QString pid = startJob(dialect, {NpuHost::job(), "dynamic"});
        scratch.write("host/dynamic_profiling_socket_4194303", "stale");
        EXPECT_THAT(
            run(QStringList{"capture", "attach", "--format", "csv"} + hostOption()).out,
            AllOf(HasSubstr('\n' + pid.toStdString() + ','), HasSubstr("job.py dynamic"), Not(HasSubstr("4194303"))));

        const ProgramResult result = capture({"attach", "--pid", pid, "--duration", "1"});
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(result.err,
                    AllOf(HasSubstr("has not been set up"), HasSubstr("stop success"), HasSubstr("quit success")));
        EXPECT_GT(result.json()["slices"], 1000);
        EXPECT_TRUE(isJobRunning());
        EXPECT_TRUE(isStageGone());
    }
}

TEST_P(Attach, UsesTheCannAndKnowsTheRankOfTheJob)
{
    const Path older = scratch / "host/cann-8.5";
    fs::copy(scratch / "host/cann", older, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    scratch.write(older / "set_env.sh", "export DOUBLE=cann-8");
    const QString pid = startJob("", {"env", "DOUBLE=cann-8", "RANK=6", QString("ASCEND_HOME_PATH=") + older.c_str(),
                                      NpuHost::job(), "dynamic"});

    const ProgramResult result = capture({"attach", "--pid", pid, "--duration", "1"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(ask("SELECT DISTINCT rank FROM kernel"), ElementsAre("6"));
}

TEST_P(Attach, SixteenProcessesNeedOneLogin)
{
    if (!isRemote())
        GTEST_SKIP() << "there is no login";
    std::list<Running> ranks;
    QStringList pids;
    while (ranks.size() < 16) {
        ranks.emplace_back(QStringList{NpuHost::job(), "dynamic"}).await("ready");
        pids << QString::number(ranks.back().process.processId());
    }
    Running& running = startCapture({"attach", "--pid", pids.join(',')});
    ASSERT_TRUE(eventually([&] { return QString::fromStdString(running.output()).count("start success") == 16; }))
        << running.output();
    running.signal(SIGINT);
    EXPECT_EQ(running.status(), 0) << running.output();
    EXPECT_EQ(countNamed(folder, "msprof_"), 16);
    EXPECT_EQ(host->loginCount(), 1);
}

TEST_P(Attach, KeepsTheDataOfAJobThatDies)
{
    for (const char* behaviour : {"dies cann-8", "dies"}) {
        fs::remove_all(folder);
        const ProgramResult result = capture({"attach", "--pid", startJob(behaviour, {NpuHost::job(), "dynamic"})});
        EXPECT_THAT(result.err, AllOf(HasSubstr("ended during the capture"), HasSubstr("faultline capture collect")));
        EXPECT_GT(result.json()["slices"], 1000);
    }
}

TEST_P(Attach, OneProcessThatRefusesCostsOnlyItself)
{
    const QString taken = startJob("taken", {NpuHost::job(), "dynamic"});
    host->behave({});
    Running willing({NpuHost::job(), "dynamic"});
    willing.await("ready");

    const ProgramResult result = capture(
        {"attach", "--duration", "1", "--pid", QString("%1,4194303,%2").arg(taken).arg(willing.process.processId())});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, AllOf(HasSubstr("another profiler is attached"), HasSubstr("4194303: it does not listen")));
    EXPECT_GT(result.json()["slices"], 1000);
}

TEST_P(Attach, ALostLinkStopsTheCollectionButNotTheJob)
{
    Running& running = startCapture({"attach", "--pid", startJob("", {NpuHost::job(), "dynamic"})});
    running.await("start success");
    isRemote() ? host->dropLinks() : running.signal(SIGKILL);

    job->await("stopped");
    EXPECT_TRUE(isJobRunning());
    EXPECT_EQ(countNamed(host->stageParent(), "PROF_"), 1);
}

class Steps : public RunningJobTest {
protected:
    ProgramResult trigger(const std::string& behaviour, const QStringList& options = {})
    {
        job.reset();
        fs::remove_all(jobFolder);
        startJob(behaviour, {NpuHost::job(), "steps"});
        return capture(QStringList{"steps", "--config-dir", jobFolder.c_str()} + options);
    }
};

INSTANTIATE_TEST_SUITE_P(On, Steps, testing::Bool(), placeName);

TEST_P(Steps, TriggersConfirmsParsesAndPutsTheConfigurationBack)
{
    const ProgramResult result = trigger("", {"-n", "2", "--preset", "mstx", "--exclude-domain", "io"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, AllOf(HasSubstr("Start Dynamic Profiler"), HasSubstr("Stop Dynamic Profiler")));
    EXPECT_GT(result.json()["slices"], 1000);

    const auto config = nlohmann::json::parse(job->await("config="));
    EXPECT_EQ(config["active"], 2);
    EXPECT_EQ(config["experimental_config"]["profiler_level"], "Level_none");
    EXPECT_EQ(config["experimental_config"]["mstx_domain_exclude"][0], "io");
    EXPECT_THAT(readFile(jobFolder / "profiler_config.json"), HasSubstr(R"("prof_dir": "./")"));
    EXPECT_EQ(countNamed(jobFolder, "profiler_config"), 1);

    EXPECT_EQ(capture({"steps", "--config-dir", jobFolder.c_str()}).status, 0) << "a second trigger counts too";
    EXPECT_EQ(countNamed(folder, "ascend_pytorch_profiler"), 2);
    EXPECT_TRUE(isJobRunning());
}

TEST_P(Steps, SuitsTheJobsRelease)
{
    EXPECT_EQ(trigger("torch-6.0.rc3").status, 0);
    EXPECT_EQ(nlohmann::json::parse(job->await("config="))["experimental_config"]["export_type"], "db");
    EXPECT_THAT(trigger("torch-7.1").err, HasSubstr("older than 7.2"));
    EXPECT_THAT(trigger("torch-7.1", {"--start-step", "1", "--timeout", "7"}).err,
                HasSubstr("has passed the start step"));
}

TEST_P(Steps, KeepsRawDataThatIsHalfParsed)
{
    const ProgramResult result = trigger("parser-fails");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("only in part"));
    EXPECT_EQ(countNamed(host->stageParent(), "torch.op_range"), 1);
}

TEST_P(Steps, NamesProfilingModeAsTheCause)
{
    startJob("", {"env", "PROFILING_MODE=dynamic", NpuHost::job(), "steps"});
    EXPECT_THAT(capture({"steps", "--config-dir", jobFolder.c_str()}).err, HasSubstr("started with PROFILING_MODE"));
}

TEST_P(Steps, RefusesAStartStepThatHasPassed)
{
    const QString output = (scratch / "job.out").c_str();
    startJob("",
             {"bash", "-c", R"((until grep -qs ready "$1"; do sleep 0.1; done; echo ready) & exec "$0" steps >"$1")",
              NpuHost::job(), output});
    EXPECT_THAT(capture({"steps", "--config-dir", jobFolder.c_str(), "--start-step", "1"}).err,
                HasSubstr("has passed the start step 1: it has reached step"));
}

TEST_P(Steps, TellsOfAJobThatDiesOrIsGone)
{
    const ProgramResult result = trigger("dies");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, AllOf(HasSubstr("ended during the capture"), HasSubstr("The data so far stays on")));
    EXPECT_THAT(capture({"steps", "--config-dir", jobFolder.c_str()}).err, HasSubstr("No job that runs on"));
    EXPECT_THAT(capture({"steps", "--config-dir=-missing"}).err, HasSubstr("has no profiler_config.json"));
}

TEST_P(Steps, StopLeavesAStalledJobItsFolder)
{
    startJob("stalls", {NpuHost::job(), "steps"});
    Running& running = startCapture({"steps", "--config-dir", jobFolder.c_str()});
    running.await("Start Dynamic Profiler");
    running.signal(SIGINT);

    EXPECT_EQ(running.status(), 1);
    EXPECT_THAT(running.output(), HasSubstr("cannot end a capture early"));
    EXPECT_FALSE(isStageGone());
    EXPECT_TRUE(isJobRunning());
}

class Serve : public RunningJobTest {
protected:
    QStringList serverOptions(const std::string& behaviour, bool hasProfiler = true)
    {
        startJob(behaviour,
                 QStringList{DOUBLES_SOURCE "/vllm.py"} + QStringList(hasProfiler ? 1 : 0, jobFolder.c_str()));
        return {"serve", "--url", ("http://127.0.0.1:" + job->await("ready=") + "/v1/").c_str(), "--profile-dir",
                jobFolder.c_str()};
    }
};

INSTANTIATE_TEST_SUITE_P(On, Serve, testing::Bool(), placeName);

TEST_P(Serve, BringsTheNewCaptureOfEachWorker)
{
    scratch.write(jobFolder / "old_1_20260101000000000_ascend_pt/FRAMEWORK/torch.op_range", "raw");
    const ProgramResult result = capture(serverOptions("") << "--duration" << "1");
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(countNamed(folder, "ascend_pytorch_profiler"), 2);
    EXPECT_EQ(countNamed(folder, "old_"), 0);
    EXPECT_THAT(result.err, HasSubstr("records no MSTX"));
}

TEST_P(Serve, NamesProfilingModeAsTheCause)
{
    host->setVariable("PROFILING_MODE", "dynamic");
    EXPECT_THAT(capture(serverOptions("") << "--duration" << "1").err, HasSubstr("started with PROFILING_MODE"));
}

TEST_P(Serve, NamesWhyTheServerRefuses)
{
    EXPECT_THAT(capture(serverOptions("", false)).err, HasSubstr("it has no profiler (404)"));
    EXPECT_THAT(capture(serverOptions("taken")).err, HasSubstr("status 500"));
    EXPECT_THAT(capture(serverOptions("dies") << "--duration" << "1").err,
                HasSubstr("did not stop its profiler: it does not answer"));
}

TEST_P(Serve, ALostLinkStillStopsTheProfiler)
{
    Running& running = startCapture(serverOptions(""));
    running.await("Recording");
    isRemote() ? host->dropLinks() : running.signal(SIGKILL);
    job->await("/stop_profile");
    EXPECT_TRUE(isJobRunning());
}

} // namespace
} // namespace faultline
