#include "core/hosts/ssh/login_prompts.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/recording/collector/local_socket.h"

#include <QUuid>
#include <poll.h>

#include <array>
#include <cstring>
#include <iostream>
#include <mutex>
#include <utility>

namespace faultline {

namespace {

constexpr const char* askpassVariable = "FAULTLINE_ASKPASS_SOCKET";

std::mutex prompterMutex;
std::optional<LoginPrompter> currentPrompter;

/// It has no file, so it needs no folder and leaves nothing behind.
std::string abstractSocket(const std::string& name)
{
    return '\0' + name;
}

bool isOfThisUser(int socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
}

std::string receiveAll(int socket)
{
    std::string text;
    std::array<char, 4096> piece{};
    for (ssize_t size = 0; (size = ::read(socket, piece.data(), piece.size())) > 0;)
        text.append(piece.data(), static_cast<std::size_t>(size));
    return text;
}

} // namespace

bool LoginQuestion::wantsYesOrNo() const
{
    return contains(text, "(yes/no");
}

void setLoginPrompter(std::optional<LoginPrompter> prompter)
{
    const std::scoped_lock lock(prompterMutex);
    currentPrompter = std::move(prompter);
}

std::optional<LoginPrompter> loginPrompter()
{
    const std::scoped_lock lock(prompterMutex);
    return currentPrompter;
}

AskpassServer::AskpassServer(LoginPrompter prompter)
    : m_prompter(std::move(prompter)),
      m_name("faultline-askpass-" + QUuid::createUuid().toString(QUuid::Id128).toStdString()),
      m_listener(collector::openSocket(abstractSocket(m_name), bind))
{
    if (m_listener < 0 || listen(m_listener, 1) != 0)
        throw Failure(msg("The socket for the questions of ssh cannot be opened: %1.").with(std::strerror(errno)));
}

AskpassServer::~AskpassServer()
{
    close(m_asker);
    close(m_listener);
}

QProcessEnvironment AskpassServer::environment() const
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert(askpassVariable, QString::fromStdString(m_name));
    variables.insert("SSH_ASKPASS", QString::fromStdString(m_prompter.program));
    variables.insert("SSH_ASKPASS_REQUIRE", "force");
    if (variables.value("DISPLAY").isEmpty())
        variables.insert("DISPLAY", "none"); // Before 8.4, OpenSSH uses SSH_ASKPASS only with a display.
    return variables;
}

AskpassServer::Event AskpassServer::serve(LoginQuestion question, const IsWanted& isWanted)
{
    static std::mutex oneAtATime;
    if (pollfd waiting{m_listener, POLLIN, 0}; poll(&waiting, 1, 0) <= 0)
        return Event::None;

    m_asker = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC);
    const bool isOurs = isOfThisUser(m_asker);
    if (isOurs) {
        question.text = receiveAll(m_asker);
        const std::scoped_lock lock(oneAtATime);
        const std::optional<std::string> answer = isWanted() ? m_prompter.ask(question, isWanted) : std::nullopt;
        if (!answer)
            return Event::Declined;
        collector::sendWhole(m_asker, *answer + '\n');
    }
    close(std::exchange(m_asker, -1));
    return isOurs ? Event::Answered : Event::None;
}

bool isAskpass()
{
    return qEnvironmentVariableIsSet(askpassVariable);
}

int runAskpass(const std::string& question)
{
    const QByteArray kind = qgetenv("SSH_ASKPASS_PROMPT");
    if (kind == "none") // A mere notice, such as to touch a security key.
        return 0;

    const int link = collector::openSocket(abstractSocket(qgetenv(askpassVariable).toStdString()), connect);
    if (!isOfThisUser(link) || !collector::sendWhole(link, kind == "confirm" ? question + " (yes/no)" : question))
        return 1;
    shutdown(link, SHUT_WR);
    const std::string answer = receiveAll(link);
    std::cout << answer << std::flush;
    return answer.empty() ? 1 : 0;
}

} // namespace faultline
