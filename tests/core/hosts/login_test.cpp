#include "core/base/path.h"
#include "core/hosts/ssh/ssh_config.h"
#include "core/hosts/ssh/ssh_session.h"
#include "tests/support/capture_test.h"
#include "tests/support/login_server.h"

namespace faultline {

namespace {

class Login : public HostTest {
protected:
    void SetUp() override
    {
        if (!LoginServer::isInstalled())
            GTEST_SKIP() << "sshd or pam_wrapper is not installed";
        HostTest::SetUp();
        host->setVariable("FAULTLINE_HOME", scratch / "home");
        host->setVariable("LC_ALL", "C.UTF-8");
    }

    /// Runs the doctor, which makes several calls, on a terminal.
    void startOnTerminal(const QString& destination)
    {
        const QString spawn = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
        terminal.emplace(QStringList{"python3", "-c", spawn, FAULTLINE_PROGRAM, "doctor", "--host", destination});
        m_seen = 0;
    }

    void answer(const std::string& question, const std::string& typed)
    {
        ASSERT_TRUE(eventually([&] { return terminal->output().find(question, m_seen) != std::string::npos; }))
            << terminal->output();
        m_seen = terminal->output().size();
        terminal->process.write(typed.c_str());
    }

    void expectCheckup()
    {
        terminal->status();
        EXPECT_THAT(terminal->output(), AllOf(HasSubstr("Version 24.1.0"), Not(HasSubstr("made-up"))));
    }

    std::string typedPassword = std::string(LoginServer::password) + '\n';
    std::optional<Running> terminal;

private:
    std::size_t m_seen = 0;
};

INSTANTIATE_TEST_SUITE_P(On, Login, testing::Values(true), placeName);

TEST_P(Login, AsksForAPasswordUntilItIsRightAndThenNoMore)
{
    const LoginServer gate(scratch, *host, LoginServer::Method::Password);
    startOnTerminal("gate");
    answer("password:", "wrong\n");
    answer("password:", typedPassword);
    expectCheckup();
    EXPECT_EQ(host->loginCount(), 1);

    EXPECT_THAT(run({"devices", "--host", "gate"}).err, HasSubstr("Nobody could be asked for a password"));
}

TEST_P(Login, AnswersABastion)
{
    const LoginServer gate(scratch, *host, LoginServer::Method::KeyboardInteractive);
    host->configureSsh("Host npu7\nProxyJump gate\nHost *");
    startOnTerminal("npu7");
    answer("Password:", typedPassword);
    expectCheckup();
}

TEST_P(Login, AsksAboutAnUnknownKeyAndForAPassphrase)
{
    Running({"ssh-keygen", "-p", "-N", LoginServer::password, "-f", (scratch / "host/user_key").c_str()}).status();
    startOnTerminal("stranger");
    answer("(yes/no", "yes\n");
    answer("passphrase", typedPassword);
    expectCheckup();
}

TEST_P(Login, ControlCGivesUpWithoutATry)
{
    const LoginServer gate(scratch, *host, LoginServer::Method::Password);
    startOnTerminal("gate");
    answer("password:", "\x03");
    EXPECT_EQ(terminal->status(), 1);
    EXPECT_THAT(terminal->output(), HasSubstr("The login to gate was cancelled"));
}

using SshSettings = HostTest;
INSTANTIATE_TEST_SUITE_P(On, SshSettings, testing::Values(true), placeName);

TEST_P(SshSettings, NoneOfTheUsersFailsACapture)
{
    host->configureSsh("RemoteCommand tmux attach\nRequestTTY force\nStdinNull yes\nControlMaster auto\nControlPath "
                       "~/faultline-test-%C");
    const ProgramResult result = capture({"launch", "--", NpuHost::job(), "npu", "nap"});
    EXPECT_EQ(result.json()["job_status"], 0) << result.err;
    EXPECT_EQ(host->loginCount(), 1);
}

TEST_P(SshSettings, AHostWithoutPythonStillServes)
{
    host->removeTool("bin/python3");
    fs::create_symlink("/bin/false", scratch / "host/bin/python3");
    const Path log = scratch.write("job/fit.log", "RuntimeError: the loss is NaN\n");
    EXPECT_THAT(run({"diagnose", QString("npu7:") + log.c_str()}).out, HasSubstr("the loss is NaN"));
}

// The script is longer than one word of a command line may be on Linux, and than a whole one on Windows.
TEST_P(SshSettings, AScriptTravelsOutsideTheCommandLine)
{
    const std::string script = "#" + std::string(200'000, '-') + "\nread -r line; echo \"$1 $line\"";
    SshSession session({"npu7"}, script, {"got"}, [] { return true; });
    session.write("input\n");
    std::string output;
    while (!session.isAtEnd())
        output += session.read(std::chrono::milliseconds(100)).output;
    EXPECT_EQ(output, "got input\n");
}

TEST(SshConfig, OffersHostsButNoPatterns)
{
    const Scratch scratch;
    scratch.write("ssh/config", "Include conf.d/*\nHost npu7 \"npu8\" *.lab # old\n  HostName 10.0.0.7\nhost=gate\r\n");
    scratch.write("ssh/conf.d/lab", "Host lab1 !lab2 npu7\nInclude config\n");
    EXPECT_THAT(hostsInSshConfig(scratch / "ssh"), ElementsAre("lab1", "npu7", "npu8", "gate"));
}

} // namespace

} // namespace faultline
