#pragma once

#include <string_view>

namespace faultline::inline base {

/// It runs as a signal handler, so it may do little more than set an atomic flag.
using SignalHandler = void (*)(int);

/// For Ctrl+C and for the system's request to end. Null gives them their usual effect again.
void handleInterrupts(SignalHandler handler);

/// The same, but a second one ends the program at once.
void handleFirstInterrupt(SignalHandler handler);

/// For the loss of the terminal. A program that was started with `nohup` goes on ignoring it.
void handleHangUp(SignalHandler handler);

/// Writing to a closed pipe then fails, and does not end the program.
void ignoreBrokenPipes();

/// Writes to standard error. Unlike the usual ways, it is safe in a signal handler.
void printFromSignalHandler(std::string_view text);

} // namespace faultline::inline base
