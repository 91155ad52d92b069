#pragma once

#include <QProcessEnvironment>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace faultline {

/// What OpenSSH asks during a login: a password, a code, a passphrase, or whether to trust a host's key.
struct LoginQuestion {
    std::string destination;
    std::string preface; ///< What ssh has printed since the last question, such as a bastion's instructions.
    std::string text;

    bool wantsYesOrNo() const;
};

/// Whether anybody still waits for the login.
using IsWanted = std::function<bool()>;

struct LoginPrompter {
    /// Blocks a background thread, one question at a time. Nothing means that the user gives up.
    std::function<std::optional<std::string>(const LoginQuestion&, const IsWanted&)> ask;

    /// Faultline's own program, which ssh starts as its `SSH_ASKPASS`.
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
};

/// For all logins of this process. Without one, nobody is asked.
void setLoginPrompter(std::optional<LoginPrompter> prompter);
std::optional<LoginPrompter> loginPrompter();

/// Takes the questions of one ssh to the prompter. Answers pass through a socket that serves this user alone, and
/// so through no file, variable or command line.
class AskpassServer {
public:
    enum class Event : std::uint8_t { None, Answered, Declined };

    explicit AskpassServer(LoginPrompter prompter);
    ~AskpassServer();
    AskpassServer(const AskpassServer&) = delete;
    AskpassServer& operator=(const AskpassServer&) = delete;

    /// With which ssh must run.
    QProcessEnvironment environment() const;

    /// Deals with a question, if one waits. After `Declined`, ssh must be ended first: it would try an empty password.
    Event serve(LoginQuestion question, const IsWanted& isWanted);

private:
    LoginPrompter m_prompter;
    std::string m_name;
    int m_listener = -1;
    int m_asker = -1;
};

/// Whether ssh has started this process to ask a question.
bool isAskpass();

/// Prints the answer for ssh, and returns the exit status.
int runAskpass(const std::string& question);

} // namespace faultline
