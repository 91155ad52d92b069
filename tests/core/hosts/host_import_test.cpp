#include "app/opening/portable_packages.h"
#include "core/base/text.h"
#include "tests/support/capture_test.h"

#include <fmt/format.h>

#include <csignal>

namespace faultline {

namespace {

class ImportOnHost : public HostTest {
protected:
    /// `lines` run before the real program does.
    void install(const std::string& lines = {}) const
    {
        host->writeScript("bin/faultline", lines + "\nexec " FAULTLINE_PROGRAM " \"$@\"");
    }

    /// Leaves a package for this machine in the data folder.
    void providePackage() const
    {
        Running uname({"uname", "-m"});
        uname.status();
        const std::string name = nameOfPackage(std::string(trimmed(uname.output())));
        host->writeScript("package/bin/faultline", "exec " FAULTLINE_PROGRAM " \"$@\"");
        fs::create_directories(scratch / "home/packages");
        const Path archive = scratch / "home/packages" / (name + ".tar.gz");
        ASSERT_EQ(Running({"tar", "-czf", archive.c_str(), "-C", (scratch / "host").c_str(), "package"}).status(), 0);
    }

    /// Notes where each transfer of a case starts. The first one drops the link after 1,000 bytes, if asked to.
    void watchTransfers(bool dropsFirst) const
    {
        host->writeScript("bin/tail", fmt::format(R"sh(echo "$2" >>"$HOME/transfers"
if {} && mkdir "$HOME/dropped" 2>/dev/null; then
    /usr/bin/tail "$@" | head -c 1000
    exec sleep 600
fi
exec /usr/bin/tail "$@")sh",
                                                  dropsFirst ? "true" : "false"));
    }

    QString remote(const char* name = "npu7") const { return QString(name) + ':' + host->demo().c_str(); }

    int copiedDatabases() const { return countNamed(scratch / "home/fetched", "ascend_pytorch_profiler"); }

    std::string answersOn(const QString& path) const
    {
        const char* sql = "SELECT (SELECT group_concat(name) FROM slice), (SELECT group_concat(id) FROM findings), "
                          "(SELECT group_concat(summary) FROM fault)";
        const ProgramResult result = run({"query", path, "--sql", sql, "--json"});
        return result.out + result.err;
    }
};

INSTANTIATE_TEST_SUITE_P(On, ImportOnHost, testing::Values(true), placeName);

TEST_P(ImportOnHost, GivesWhatACopyGivesAndFetchesAnUnchangedCaseOnce)
{
    install();
    watchTransfers(false);
    const std::string local = answersOn(host->demo().c_str());
    EXPECT_THAT(local, HasSubstr("ProfilerStep"));
    EXPECT_EQ(answersOn(remote()), local);
    EXPECT_EQ(answersOn(remote()), local);

    EXPECT_EQ(copiedDatabases(), 0);
    EXPECT_EQ(readFile(scratch / "host/transfers"), "+1\n");
    EXPECT_THAT(run({"info", remote()}).out, HasSubstr(remote().toStdString() + "/profile"));
    EXPECT_EQ(fs::status(scratch / "host/cache/faultline/imports").permissions(), fs::perms::owner_all);
}

TEST_P(ImportOnHost, TakesOverACaseWithNotesThatWasCopiedBefore)
{
    ASSERT_EQ(run({"note", "add", remote(), "--text", "kept"}).status, 0);
    const nlohmann::json copied = run({"info", remote(), "--json"}).json();
    EXPECT_GT(copiedDatabases(), 0);

    install();
    const nlohmann::json imported = run({"info", remote(), "--json"}).json();
    EXPECT_EQ(copiedDatabases(), 0);
    for (const char* key : {"slices", "faults", "ranks", "warnings"})
        EXPECT_EQ(imported[key], copied[key]) << key;
    EXPECT_THAT(run({"note", "list", remote()}).out, HasSubstr("kept"));
}

TEST_P(ImportOnHost, KeepsItsReportOnEveryOpening)
{
    install();
    fs::create_symlink("nowhere", host->demo() / "broken.log");
    for (int opening = 0; opening < 2; ++opening)
        EXPECT_THAT(run({"info", remote()}).out, HasSubstr("broken.log")) << opening;
}

TEST_P(ImportOnHost, NamesAVersionThatDoesNotFitAndCopies)
{
    host->writeScript("bin/faultline", "echo faultline 0.1.0");
    const ProgramResult result = run({"steps", remote()});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("bin/faultline on the host has version 0.1.0"));
    EXPECT_GT(copiedDatabases(), 0);
}

TEST_P(ImportOnHost, ThatFailsIsToldOfAndTheFilesAreCopied)
{
    install(R"([ "$1" = --version ] || { echo "Disk quota exceeded" >&2; exit 1; })");
    const ProgramResult result = run({"steps", remote()});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("could not be imported on the host. Disk quota exceeded"));
}

TEST_P(ImportOnHost, PlacesThePackageOnlyWithConsent)
{
    providePackage();
    scratch.write(host->demo() / "checkpoint.bin", std::string(8 << 20, '\0'));
    ASSERT_EQ(run({"info", remote()}).status, 0);
    EXPECT_FALSE(fs::exists(scratch / "host/cache/faultline"));

    EXPECT_THAT(run({"host", "--host", "npu7", "--import", "there"}).out, HasSubstr("there"));
    ASSERT_EQ(run({"info", remote()}).status, 0);
    EXPECT_EQ(countNamed(scratch / "host/cache/faultline/programs", "faultline-"), 1);
    EXPECT_EQ(copiedDatabases(), 0);

    run({"host", "--host", "npu7", "--import", "here"});
    ASSERT_EQ(run({"info", remote()}).status, 0);
    EXPECT_GT(copiedDatabases(), 0);
}

TEST_P(ImportOnHost, GoesOnWhereTheLinkDropped)
{
    install();
    watchTransfers(true);
    Running running;
    start(running.process, {"info", remote()});
    ASSERT_TRUE(eventually(
        [&] { return fs::exists(scratch / "home/fetched") && contentOf(scratch / "home/fetched").size() == 1000; }));
    host->dropLinks();

    EXPECT_EQ(running.status(), 0) << running.output();
    EXPECT_EQ(readFile(scratch / "host/transfers"), "+1\n+1001\n");
    EXPECT_EQ(copiedDatabases(), 0);
}

TEST_P(ImportOnHost, EndsWithCancelAndWithAKill)
{
    install(R"([ "$1" = --version ] || { echo $$ >"$HOME/pid"; exec sleep 600; })");
    const Path pid = scratch / "host/pid";
    for (const int signal : {SIGINT, SIGKILL}) {
        fs::remove(pid);
        Running running;
        start(running.process, {"info", remote()});
        ASSERT_TRUE(eventually([&] { return fs::exists(pid) && !fs::is_empty(pid); }));
        running.signal(signal);
        EXPECT_NE(running.status(), 0);
        EXPECT_TRUE(eventually([&] { return !isRunning(std::stoll(readFile(pid))); })) << signal;
    }
}

TEST_P(ImportOnHost, RunsOnSeveralHostsAtOnceAndOutlivesADeadOne)
{
    // Neither import starts before the other has been asked for.
    install(
        R"sh([ "$1" = --version ] || { echo >>"$HOME/started"; until [ "$(wc -l <"$HOME/started")" = 2 ]; do sleep 0.1; done; })sh");
    const ProgramResult result = run({"info", remote("npu7"), remote("stranger"), remote("npu8"), "--json"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.json()["slices"], 2 * run({"info", host->demo().c_str(), "--json"}).json()["slices"].get<int>());
    EXPECT_THAT(result.out + result.err, HasSubstr("check and accept its key"));
}

TEST_P(ImportOnHost, BringsTheCaseOfALargeCaptureAndKeepsItsExports)
{
    install();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(host->demo())) {
        if (entry.path().extension() == ".db")
            fs::resize_file(entry, 65 << 20);
    }

    const ProgramResult result = capture({"launch", "--", NpuHost::job(), "npu"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_GT(result.json()["slices"], 1000);
    EXPECT_EQ(countNamed(folder, "msprof_"), 0);
    EXPECT_EQ(countNamed(host->stageParent(), "msprof_"), 1);
    EXPECT_THAT(result.err, HasSubstr("stays on npu7"));
    EXPECT_THAT(ask("SELECT count(*) > 100 FROM kernel"), ElementsAre("1"));
}

} // namespace

} // namespace faultline
