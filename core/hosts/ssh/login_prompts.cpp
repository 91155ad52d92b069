#include "core/hosts/ssh/login_prompts.h"

#include "core/base/result.h"
#include "core/base/text.h"

#include <QUuid>

#include <iostream>
#include <mutex>
#include <utility>

namespace faultline::hosts {

namespace {

constexpr const char* askpassVariable = "FAULTLINE_ASKPASS_SOCKET";

std::mutex prompterMutex;
std::mutex oneQuestionAtATime;
std::optional<LoginPrompter> currentPrompter;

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

std::optional<bool> askForConsent(const ConsentQuestion& question, const IsWanted& isWanted)
{
    const std::optional<LoginPrompter> prompter = loginPrompter();
    const std::scoped_lock lock(oneQuestionAtATime);
    if (!prompter || !prompter->askForConsent || !isWanted())
        return std::nullopt;
    return prompter->askForConsent(question, isWanted);
}

AskpassServer::AskpassServer(LoginPrompter prompter)
    : m_prompter(std::move(prompter)),
      m_name("faultline-askpass-" + QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
    Result<std::unique_ptr<PrivateSocket>> listener = attempt([this] { return PrivateSocket::listenAt(m_name); });
    if (!listener)
        throw Error(msg("The socket for the questions of ssh cannot be opened: %1.").with(listener.error().message()));
    m_listener = std::move(*listener);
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
    m_asker = m_listener->acceptWaiting();
    if (!m_asker)
        return Event::None;

    question.text = m_asker->receiveAll();
    const std::scoped_lock lock(oneQuestionAtATime);
    const std::optional<std::string> answer = isWanted() ? m_prompter.ask(question, isWanted) : std::nullopt;
    if (!answer)
        return Event::Declined;

    m_asker->sendAndFinish(*answer + '\n');
    m_asker.reset();
    return Event::Answered;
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

    const std::unique_ptr<PrivateSocket> link = PrivateSocket::connectTo(qgetenv(askpassVariable).toStdString());
    if (!link)
        return 1;
    const bool isSent = link->sendAndFinish(kind == "confirm" ? question + " (yes/no)" : question);
    if (!isSent)
        return 1;

    const std::string answer = link->receiveAll();
    std::cout << answer << std::flush;
    return answer.empty() ? 1 : 0;
}

} // namespace faultline::hosts
