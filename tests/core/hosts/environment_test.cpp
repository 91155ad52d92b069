#include "core/base/path.h"
#include "tests/support/capture_test.h"

#include <fmt/format.h>

namespace faultline {

namespace {

class Environment : public HostTest {
protected:
    /// Its Python says where it is from.
    Path installConda(const std::string& name) const
    {
        const Path prefix = scratch / "host/miniconda3/envs" / name;
        fs::permissions(
            scratch.write(prefix / "bin/python3",
                          fmt::format("#!/bin/sh\necho python={} >&2\nexec /usr/bin/python3 \"$@\"\n", name)),
            fs::perms::owner_all);
        fs::create_directories(prefix / "conda-meta");
        fs::create_directories(prefix / "lib/python3.10/site-packages/torch_npu-2.6.0.dist-info");
        return prefix;
    }

    ProgramResult choose(const QStringList& options) const
    {
        return run(QStringList{"host", "--format", "csv"} + hostOption() + options);
    }

    std::string outputOfJob(const QString& script, const QStringList& options = {}) const
    {
        return capture(QStringList{"launch"} + options +
                       QStringList{"--", "bash", "-c", script + R"(; "$0" npu)", NpuHost::job()})
            .err;
    }
};

INSTANTIATE_TEST_SUITE_P(On, Environment, testing::Bool(), placeName);

TEST_P(Environment, NoVariableOfTheUserEndsAJobOrIsLost)
{
    scratch.write("host/.bashrc", "export TMOUT=1 stage=pretrain\n");
    host->setVariable("TMOUT", "1");
    host->setVariable("stage", "pretrain");
    EXPECT_THAT(outputOfJob("sleep 2.5; echo at=$stage"), HasSubstr("\nat=pretrain\n"));
}

TEST_P(Environment, AJobHasTheVariablesOfAnInteractiveShell)
{
    scratch.write("host/container/.bashrc", fmt::format("[[ $- == *i* ]] || return\necho Hello\nPATH={}/bin:$PATH\n",
                                                        installConda("torch").string()));
    EXPECT_THAT(outputOfJob("true", {"--container", "train"}), HasSubstr("python=torch"));
}

TEST_P(Environment, OddStartFilesAreReadOrNamed)
{
    for (const std::string odd : {"exec sh", "read -p 'Project? ' project", "alias env='env | sort'"}) {
        scratch.write("host/container/.bashrc", "[[ $- == *i* ]] || return\nexport MINE=yes\n" + odd + '\n');
        EXPECT_THAT(outputOfJob("echo mine=$MINE", {"--container", "train"}), HasSubstr("\nmine=yes\n")) << odd;
    }
    scratch.write("host/container/.bashrc", "exit 1\n");
    EXPECT_THAT(outputOfJob("true", {"--container", "train"}), HasSubstr("interactive shell cannot be read"));
}

TEST_P(Environment, ChoicesAreOfferedKeptAndUsed)
{
    const Path conda = installConda("torch");
    const Path cann = scratch / "host/Ascend/cann-9.0.0";
    fs::create_directories(cann);
    fs::copy(scratch / "host/cann", cann, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    EXPECT_THAT(choose({}).out,
                AllOf(HasSubstr("train"), HasSubstr(cann.string()), HasSubstr(conda.string() + ",torch_npu 2.6.0")));

    EXPECT_THAT(choose({"--python", "absent"}).err, HasSubstr("absent is not a Python environment"));
    ASSERT_EQ(choose({"--python", "torch", "--cann", cann.c_str()}).status, 0);
    EXPECT_THAT(outputOfJob("echo cann=$ASCEND_HOME_PATH"),
                AllOf(HasSubstr("python=torch"), HasSubstr("cann=" + cann.string())));
    EXPECT_THAT(run(QStringList{"doctor"} + hostOption()).out, HasSubstr(conda.string()));

    fs::remove_all(conda);
    EXPECT_THAT(outputOfJob("true"), HasSubstr(conda.string() + " is no longer on"));
    ASSERT_EQ(choose({"--python", "", "--container", "train"}).status, 0);
    EXPECT_THAT(outputOfJob("echo in=$DOUBLE_CONTAINER"), HasSubstr("\nin=train\n"));
}

} // namespace

} // namespace faultline
