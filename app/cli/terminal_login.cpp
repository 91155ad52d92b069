#include "app/cli/terminal_login.h"

#include "app/cli/terminal.h"

#include <QScopeGuard>
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>

namespace faultline {

namespace {

constexpr const char* terminalDevice = "/dev/tty";

/// Nothing if the line was not ended with Enter.
std::optional<std::string> readTypedLine(int terminal, const IsWanted& isWanted)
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

std::optional<std::string> askOnTerminal(const LoginQuestion& question, const IsWanted& isWanted)
{
    static bool hasGivenUp = false; // One Ctrl+C holds for all hosts.
    const std::unique_lock held = holdTerminal();
    if (hasGivenUp)
        return std::nullopt;
    const int terminal = open(terminalDevice, O_RDWR | O_CLOEXEC);
    const auto closer = qScopeGuard([terminal] { close(terminal); });
    termios usual{};
    if (tcgetattr(terminal, &usual) != 0)
        return std::nullopt;

    // Ctrl+C ends the line, so that the terminal gets its echo back.
    termios asking = usual;
    asking.c_lflag &= ~static_cast<tcflag_t>(question.wantsYesOrNo() ? ISIG : ISIG | ECHO);
    asking.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(terminal, TCSAFLUSH, &asking);

    const std::string shown = "\r\x1b[K" + printable(msg("Log in to %1").with(question.destination)) + '\n' +
                              withoutControls(question.preface + question.text);
    std::ignore = write(terminal, shown.data(), shown.size());
    std::optional<std::string> answer = readTypedLine(terminal, isWanted);
    tcsetattr(terminal, TCSAFLUSH, &usual);
    if (!answer || !question.wantsYesOrNo())
        std::ignore = write(terminal, "\n", 1);
    hasGivenUp = !answer;
    return answer;
}

} // namespace

std::optional<LoginPrompter> terminalPrompter()
{
    const int terminal = open(terminalDevice, O_RDWR | O_CLOEXEC);
    if (terminal < 0)
        return std::nullopt;
    const bool isInForeground = tcgetpgrp(terminal) == getpgrp();
    close(terminal);
    return isInForeground ? std::optional(LoginPrompter{askOnTerminal}) : std::nullopt;
}

} // namespace faultline
