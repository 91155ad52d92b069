#pragma once

#include <functional>
#include <optional>
#include <string>

namespace faultline::inline base {

bool isInputTerminal();
bool isErrorOutputTerminal();

/// Whether the process has a terminal and runs in its foreground, wherever its input and output go.
bool canAskOnTerminal();

enum class Typing : std::uint8_t { Shown, Hidden };

/// Prints the prompt on the terminal, and reads one line. Nothing after Ctrl+C, or once `isWanted` gives false.
std::optional<std::string> askOnTerminal(const std::string& prompt, Typing typing,
                                         const std::function<bool()>& isWanted);

} // namespace faultline::inline base
