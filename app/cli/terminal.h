#pragma once

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/base/terminal_text.h"
#include "core/document/document.h"

#include <mutex>

namespace faultline::app {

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
    std::optional<StoppableTask> m_display;
};

/// While it is held, neither progress nor diagnostics are printed.
[[nodiscard]] std::unique_lock<std::mutex> holdTerminal();

/// Writes `faultline: <level>: <line>` to standard error for each line of the message.
void printDiagnostic(std::string_view level, const Message& message);

/// On one line, and in the user's language.
std::string printable(const Message& message);

/// To standard output, in the user's language.
void printDocument(const document::Document& document);

} // namespace faultline::app
