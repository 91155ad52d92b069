#include "app/cli/terminal.h"

#include "app/opening/language.h"
#include "core/base/platform/console.h"
#include "core/base/platform/signals.h"
#include "core/base/stopping.h"
#include "core/base/terminal_text.h"
#include "core/base/text.h"
#include "core/document/terminal_writer.h"

#include <QString>
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace faultline::app {
namespace {

std::atomic<Progress*> interruptible = nullptr; // A signal handler has no other way to reach it.

std::mutex terminalMutex;

/// A second signal ends the program at once.
void onInterrupt(int /*signal*/)
{
    if (Progress* progress = interruptible)
        progress->cancel();
}

void displayProgress(const std::stop_token& stop, const Progress& progress)
{
    constexpr qsizetype width = 64;
    constexpr auto interval = std::chrono::milliseconds(250);
    while (sleepUnlessStopped(stop, interval)) {
        const QString activity = QString::fromStdString(printable(progress.activity()));
        const std::string shown =
            (activity.size() > width ? activity.left(20) + "…" + activity.right(width - 21) : activity).toStdString();
        if (const std::unique_lock terminal(terminalMutex, std::try_to_lock); terminal && !shown.empty())
            std::clog << fmt::format("\r{:3.0f}% {}\x1b[K", progress.fraction() * 100, shown);
    }
    std::clog << "\r\x1b[K";
}

} // namespace

TerminalProgress::TerminalProgress()
{
    interruptible = &m_progress;
    handleFirstInterrupt(onInterrupt);
    if (isErrorOutputTerminal())
        m_display.emplace([this](const std::stop_token& stop) { displayProgress(stop, m_progress); });
}

TerminalProgress::~TerminalProgress()
{
    handleInterrupts(nullptr);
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
        std::clog << fmt::format("faultline: {}: {}\n", level, base::printable(line)) << std::flush;
}

std::string printable(const Message& message)
{
    return base::printable(message.render(inUsersLanguage));
}

void printDocument(const document::Document& document)
{
    document::writeToTerminal(document, inUsersLanguage, std::cout);
}

} // namespace faultline::app
