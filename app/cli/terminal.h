#pragma once

#include "core/base/progress.h"

#include <mutex>
#include <thread>

namespace faultline {

/// While this lives, Ctrl+C cancels the work, and a terminal shows how far it is. One at a time.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    Progress& progress() { return m_progress; }

private:
    Progress m_progress;
    std::jthread m_display;
};

/// While it is held, neither progress nor diagnostics are printed.
[[nodiscard]] std::unique_lock<std::mutex> holdTerminal();

/// Writes `faultline: <level>: <line>` to standard error for each line of the message.
void printDiagnostic(std::string_view level, const Message& message);

/// On one line, and without control characters that a terminal would obey.
std::string printable(std::string_view text);

/// Likewise, but with its line breaks and tabs.
std::string withoutControls(std::string_view text);

/// On one line, and in the user's language.
std::string printable(const Message& message);

/// In columns of a terminal, where a Chinese character takes two.
std::size_t displayWidth(std::string_view text);

/// With blanks up to that width, and at least one.
std::string padded(const std::string& text, std::size_t width);

} // namespace faultline
