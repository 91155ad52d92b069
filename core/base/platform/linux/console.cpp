#include "core/base/platform/console.h"

#include <QScopeGuard>
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>

namespace faultline::inline base {

namespace {

constexpr const char* terminalDevice = "/dev/tty";

/// Nothing if the line was not ended with Enter.
std::optional<std::string> readTypedLine(int terminal, const std::function<bool()>& isWanted)
{
    constexpr int napMs = 100;
    for (pollfd waiting{terminal, POLLIN, 0}; poll(&waiting, 1, napMs) <= 0;) {
        if (!isWanted())
            return std::nullopt;
    }

    std::array<char, 4096> line{};
    const ssize_t size = read(terminal, line.data(), line.size());
    if (size <= 0 || line.at(static_cast<std::size_t>(size) - 1) != '\n')
        return std::nullopt;
    return std::string(line.data(), static_cast<std::size_t>(size) - 1);
}

} // namespace

bool isInputTerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

bool isErrorOutputTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool canAskOnTerminal()
{
    const int terminal = open(terminalDevice, O_RDWR | O_CLOEXEC);
    if (terminal < 0)
        return false;
    const bool isInForeground = tcgetpgrp(terminal) == getpgrp();
    close(terminal);
    return isInForeground;
}

std::optional<std::string> askOnTerminal(const std::string& prompt, Typing typing,
                                         const std::function<bool()>& isWanted)
{
    const int terminal = open(terminalDevice, O_RDWR | O_CLOEXEC);
    const auto closer = qScopeGuard([terminal] { close(terminal); });
    termios usual{};
    if (tcgetattr(terminal, &usual) != 0)
        return std::nullopt;

    // Ctrl+C ends the line, so that the terminal gets its echo back.
    termios asking = usual;
    asking.c_lflag &= ~static_cast<tcflag_t>(typing == Typing::Shown ? ISIG : ISIG | ECHO);
    asking.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(terminal, TCSAFLUSH, &asking);

    std::ignore = write(terminal, prompt.data(), prompt.size());
    std::optional<std::string> answer = readTypedLine(terminal, isWanted);
    tcsetattr(terminal, TCSAFLUSH, &usual);
    if (!answer || typing == Typing::Hidden)
        std::ignore = write(terminal, "\n", 1);
    return answer;
}

} // namespace faultline::inline base
