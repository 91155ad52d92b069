#include "core/hosts/ssh/channel.h"

#include "core/base/result.h"

#include <unistd.h>

#include <csignal>

namespace faultline {

ProcessChannel::ProcessChannel(const std::vector<std::string>& command, const QProcessEnvironment& environment)
{
    QStringList words;
    for (const std::string& word : command)
        words << QString::fromStdString(word);

    // Ctrl+C is for us, and we then end it in good order. A job must not inherit signals that we ignore.
    m_process.setChildProcessModifier([] {
        setsid();
        for (const int number : {SIGINT, SIGQUIT, SIGPIPE})
            std::signal(number, SIG_DFL);
    });
    m_process.setProcessEnvironment(environment);
    m_process.start(words.front(), words.mid(1));
    if (!m_process.waitForStarted(-1))
        throw Failure(msg("%1 cannot be started. Is it installed?").with(command.front()));
}

ProcessChannel::~ProcessChannel()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    ::kill(-static_cast<pid_t>(m_process.processId()), SIGKILL); // Also the ssh that leads to a jump host.
    m_process.waitForFinished();
}

void ProcessChannel::write(std::string_view input)
{
    m_process.write(input.data(), std::ssize(input));
}

void ProcessChannel::closeInput()
{
    m_process.closeWriteChannel();
}

ChannelOutput ProcessChannel::read(std::chrono::milliseconds patience)
{
    if (m_process.bytesAvailable() == 0)
        m_process.waitForReadyRead(static_cast<int>(patience.count()));
    return {m_process.readAllStandardOutput().toStdString(), m_process.readAllStandardError().toStdString()};
}

bool ProcessChannel::isAtEnd() const
{
    return m_process.state() == QProcess::NotRunning && m_process.bytesAvailable() == 0;
}

int ProcessChannel::status() const
{
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : linkFailureStatus;
}

} // namespace faultline
