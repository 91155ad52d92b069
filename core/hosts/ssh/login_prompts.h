#pragma once

#include "core/base/message.h"
#include "core/base/path.h"
#include "core/base/platform/private_socket.h"
#include "core/base/platform/system.h"

#include <QProcessEnvironment>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace faultline::hosts {

/// What OpenSSH asks during a login: a password, a code, a passphrase, or whether to trust a host's key.
struct LoginQuestion {
    std::string destination;
    std::string preface; ///< What ssh has printed since the last question, such as a bastion's instructions.
    std::string text;

    bool wantsYesOrNo() const;
};

/// Whether Faultline may change something on a host.
struct ConsentQuestion {
    Message title;
    Message text;
    Message yes; ///< These two are for buttons.
    Message no;
};

/// Whether anybody still waits for the login.
using IsWanted = std::function<bool()>;

struct LoginPrompter {
    /// Blocks a background thread, one question at a time. Nothing means that the user gives up.
    std::function<std::optional<std::string>(const LoginQuestion&, const IsWanted&)> ask;

    /// Likewise. It may be empty.
    std::function<std::optional<bool>(const ConsentQuestion&, const IsWanted&)> askForConsent;

    /// Faultline's own program, which ssh starts as its `SSH_ASKPASS`.
    Path program = ownProgram();
};

/// For all logins of this process. Without one, nobody is asked.
void setLoginPrompter(std::optional<LoginPrompter> prompter);
std::optional<LoginPrompter> loginPrompter();

/// Asks a question of Faultline's own, in turn with those of logins. Nothing if nobody is there, or the user gives up.
std::optional<bool> askForConsent(const ConsentQuestion& question, const IsWanted& isWanted);

/// Takes the questions of one ssh to the prompter. Answers pass through a socket that serves this user alone, and
/// so through no file, variable or command line.
class AskpassServer {
public:
    enum class Event : std::uint8_t { None, Answered, Declined };

    explicit AskpassServer(LoginPrompter prompter);

    /// With which ssh must run.
    QProcessEnvironment environment() const;

    /// Deals with a question, if one waits. After `Declined`, ssh must be ended first: it would try an empty password.
    Event serve(LoginQuestion question, const IsWanted& isWanted);

private:
    LoginPrompter m_prompter;
    std::string m_name;
    std::unique_ptr<PrivateSocket> m_listener;
    std::unique_ptr<PrivateSocket> m_asker; ///< Left open after a refusal, so that ssh goes on waiting.
};

/// Whether ssh has started this process to ask a question.
bool isAskpass();

/// Prints the answer for ssh, and returns the exit status.
int runAskpass(const std::string& question);

} // namespace faultline::hosts
