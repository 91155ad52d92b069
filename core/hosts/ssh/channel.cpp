#include "core/hosts/ssh/channel.h"

#include "core/base/result.h"

namespace faultline::hosts {

ProcessChannel::ProcessChannel(const std::vector<std::string>& command, const QProcessEnvironment& environment)
{
    QStringList words;
    for (const std::string& word : command)
        words << QString::fromStdString(word);

    m_process.setProcessEnvironment(environment);
    m_group.emplace(m_process, words.front(), words.mid(1));
    if (m_process.state() == QProcess::NotRunning)
        throw Error(msg("%1 cannot be started. Is it installed?").with(command.front()));
}

ProcessChannel::~ProcessChannel()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_group->kill(); // Also the ssh that leads to a jump host.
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

} // namespace faultline::hosts
