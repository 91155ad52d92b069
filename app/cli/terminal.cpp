#include "app/cli/terminal.h"

#include "app/opening/language.h"
#include "core/base/text.h"

#include <QString>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <csignal>

namespace faultline {
namespace {

std::atomic<Progress*> interruptible = nullptr; // A signal handler has no other way to reach it.

std::mutex terminalMutex;

/// A second signal ends the program at once.
void onInterrupt(int /*signal*/)
{
    if (Progress* progress = interruptible)
        progress->cancel();
}

void setInterruptHandler(void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

void displayProgress(const std::stop_token& stop, const Progress& progress)
{
    constexpr qsizetype width = 64;
    constexpr auto interval = std::chrono::milliseconds(250);
    std::mutex mutex;
    std::unique_lock lock(mutex);

    while (!std::condition_variable_any().wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        const QString activity = QString::fromStdString(printable(progress.activity()));
        const std::string shown =
            (activity.size() > width ? activity.left(20) + "…" + activity.right(width - 21) : activity).toStdString();
        if (const std::unique_lock terminal(terminalMutex, std::try_to_lock); terminal && !shown.empty())
            std::fputs(fmt::format("\r{:3.0f}% {}\x1b[K", progress.fraction() * 100, shown).c_str(), stderr);
    }
    std::fputs("\r\x1b[K", stderr);
}

} // namespace

TerminalProgress::TerminalProgress()
{
    interruptible = &m_progress;
    setInterruptHandler(onInterrupt);
    if (isatty(STDERR_FILENO))
        m_display = std::jthread(displayProgress, std::cref(m_progress));
}

TerminalProgress::~TerminalProgress()
{
    setInterruptHandler(SIG_DFL);
    interruptible = nullptr;
}

std::unique_lock<std::mutex> holdTerminal()
{
    return std::unique_lock(terminalMutex);
}

void printDiagnostic(std::string_view level, const Message& message)
{
    const std::unique_lock terminal = holdTerminal();
    const std::string text = message.render(inUsersLanguage);
    for (const std::string_view line : split(text, '\n'))
        std::fputs(fmt::format("faultline: {}: {}\n", level, printable(line)).c_str(), stderr);
}

std::string printable(std::string_view text)
{
    std::string shown = withoutControls(text);
    std::ranges::replace_if(
        shown, [](char character) { return character == '\n' || character == '\r' || character == '\t'; }, ' ');
    return shown;
}

std::string withoutControls(std::string_view text)
{
    const auto isPlain = [](char character) { return character >= ' ' && character < '\x7f'; };
    if (std::ranges::all_of(text, isPlain))
        return std::string(text);

    QString shown = QString::fromUtf8(text.data(), std::ssize(text));
    for (QChar& character : shown) {
        const char16_t code = character.unicode();
        const bool turnsDirection = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        const bool isLayout = code == '\n' || code == '\r' || code == '\t';
        if (turnsDirection || (character.category() == QChar::Other_Control && !isLayout))
            character = ' ';
    }
    return shown.toStdString();
}

std::string printable(const Message& message)
{
    return printable(message.render(inUsersLanguage));
}

std::size_t displayWidth(std::string_view text)
{
    std::size_t width = 0;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        width += ((byte & 0xc0) != 0x80 ? 1 : 0) + (byte >= 0xe3 ? 1 : 0);
    }
    return width;
}

std::string padded(const std::string& text, std::size_t width)
{
    return text + std::string(width - std::min(width - 1, displayWidth(text)), ' ');
}

} // namespace faultline
