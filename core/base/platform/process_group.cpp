#include "core/base/platform/process_group.h"

#include <QProcess>
#include <unistd.h>

#include <csignal>

namespace faultline::inline base {

void startInOwnGroup(QProcess& process)
{
    process.setChildProcessModifier([] {
        setsid();
        for (const int number : {SIGINT, SIGQUIT, SIGPIPE})
            std::signal(number, SIG_DFL);
    });
}

void killGroup(const QProcess& process)
{
    kill(-static_cast<pid_t>(process.processId()), SIGKILL);
}

} // namespace faultline::inline base
