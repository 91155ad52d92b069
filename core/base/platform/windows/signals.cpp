#include "core/base/platform/signals.h"

#include "core/base/platform/windows/win32.h"

#include <atomic>
#include <csignal>
#include <iostream>
#include <mutex>

namespace faultline::inline base {

namespace {

std::atomic<SignalHandler> interruptHandler = nullptr;
std::atomic<bool> handlesOnlyFirst = false;
std::atomic<SignalHandler> hangUpHandler = nullptr;

/// It runs on a thread of its own. False lets Windows end the program.
BOOL WINAPI handleConsoleEvent(DWORD event)
{
    const bool isInterrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    const SignalHandler handler = isInterrupt ? interruptHandler : hangUpHandler;
    if (!handler)
        return FALSE;
    if (isInterrupt && handlesOnlyFirst)
        interruptHandler = nullptr;
    handler(SIGINT);

    // Once the console is closed, the program ends as soon as this returns, and after five seconds at the latest.
    if (!isInterrupt)
        Sleep(INFINITE);
    return TRUE;
}

void listenToConsole()
{
    static std::once_flag once;
    std::call_once(once, [] { SetConsoleCtrlHandler(handleConsoleEvent, TRUE); });
}

} // namespace

void handleInterrupts(SignalHandler handler)
{
    handlesOnlyFirst = false;
    interruptHandler = handler;
    listenToConsole();
}

void handleFirstInterrupt(SignalHandler handler)
{
    handleInterrupts(handler);
    handlesOnlyFirst = true;
}

void handleHangUp(SignalHandler handler)
{
    hangUpHandler = handler;
    listenToConsole();
}

void ignoreBrokenPipes() {} // Windows has no signal for them.

void printFromSignalHandler(std::string_view text)
{
    std::cerr << text; // A handler runs on a thread of its own here.
}

} // namespace faultline::inline base
