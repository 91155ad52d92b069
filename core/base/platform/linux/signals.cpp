#include "core/base/platform/signals.h"

#include <unistd.h>

#include <csignal>
#include <tuple>

namespace faultline::inline base {

void handleInterrupts(SignalHandler handler)
{
    std::signal(SIGINT, handler ? handler : SIG_DFL);
    std::signal(SIGTERM, handler ? handler : SIG_DFL);
}

void handleFirstInterrupt(SignalHandler handler)
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

void handleHangUp(SignalHandler handler)
{
    if (std::signal(SIGHUP, handler ? handler : SIG_DFL) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

void ignoreBrokenPipes()
{
    std::signal(SIGPIPE, SIG_IGN);
}

void printFromSignalHandler(std::string_view text)
{
    std::ignore = write(STDERR_FILENO, text.data(), text.size());
}

} // namespace faultline::inline base
