#include "core/base/platform/console.h"

#include "core/base/platform/windows/win32.h"

#include <QScopeGuard>
#include <QString>

namespace faultline::inline base {

namespace {

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

Handle openConsole(const char* device)
{
    return openExisting(device, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE);
}

void printOn(const Handle& screen, const std::wstring& text)
{
    DWORD written = 0;
    WriteConsoleW(screen.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

/// Nothing if the answer is no longer wanted, or the console has gone.
std::optional<wchar_t> nextKey(const Handle& keyboard, const std::function<bool()>& isWanted)
{
    constexpr DWORD napMs = 100;
    while (isWanted()) {
        if (WaitForSingleObject(keyboard.get(), napMs) == WAIT_TIMEOUT)
            continue;
        INPUT_RECORD input{};
        if (DWORD count = 0; !ReadConsoleInputW(keyboard.get(), &input, 1, &count))
            break;
        const KEY_EVENT_RECORD& key = input.Event.KeyEvent;
        if (input.EventType == KEY_EVENT && key.bKeyDown && key.uChar.UnicodeChar != 0)
            return key.uChar.UnicodeChar;
    }
    return std::nullopt;
}

} // namespace

bool isInputTerminal()
{
    return isConsole(GetStdHandle(STD_INPUT_HANDLE));
}

bool isErrorOutputTerminal()
{
    return isConsole(GetStdHandle(STD_ERROR_HANDLE));
}

/// A scheduled task has a console too, which nobody sees. So one of the standard streams must lead to it.
bool canAskOnTerminal()
{
    return isInputTerminal() || isErrorOutputTerminal();
}

/// It reads key by key, since the console's own reading of a line cannot be given up.
std::optional<std::string> askOnTerminal(const std::string& prompt, Typing typing,
                                         const std::function<bool()>& isWanted)
{
    constexpr wchar_t controlC = 3;
    const Handle keyboard = openConsole("CONIN$");
    const Handle screen = openConsole("CONOUT$");
    DWORD usualMode = 0;
    if (!GetConsoleMode(keyboard.get(), &usualMode))
        return std::nullopt;

    SetConsoleMode(keyboard.get(), usualMode & ~static_cast<DWORD>(ENABLE_PROCESSED_INPUT));
    const auto restore = qScopeGuard([&] {
        SetConsoleMode(keyboard.get(), usualMode);
        printOn(screen, L"\n");
    });
    FlushConsoleInputBuffer(keyboard.get());
    printOn(screen, QString::fromStdString(prompt).toStdWString());

    std::wstring line;
    for (std::optional<wchar_t> key; (key = nextKey(keyboard, isWanted)) && key != controlC;) {
        if (key == L'\r')
            return QString::fromStdWString(line).toStdString();

        std::wstring echo;
        if (key != L'\b') {
            line += *key;
            echo = *key;
        } else if (!line.empty()) {
            line.pop_back();
            echo = L"\b \b";
        }
        if (typing == Typing::Shown)
            printOn(screen, echo);
    }
    return std::nullopt;
}

} // namespace faultline::inline base
