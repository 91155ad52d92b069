#include "core/base/platform/process_group.h"

#include <unistd.h>

#include <csignal>

namespace faultline::inline base {

ProcessGroup::ProcessGroup(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.setChildProcessModifier([] {
        setsid();
        for (const int number : {SIGINT, SIGQUIT, SIGPIPE})
            std::signal(number, SIG_DFL);
    });
    process.start(program, arguments);
    process.waitForStarted(-1);
    m_leader = process.processId();
}

void ProcessGroup::kill() const
{
    if (m_leader > 0)
        ::kill(-static_cast<pid_t>(m_leader), SIGKILL);
}

} // namespace faultline::inline base
