#include "app/cli/terminal_login.h"

#include "app/cli/terminal.h"
#include "core/base/platform/console.h"

namespace faultline::app {

namespace {

std::optional<std::string> askForLogin(const hosts::LoginQuestion& question, const hosts::IsWanted& isWanted)
{
    static bool hasGivenUp = false; // One Ctrl+C holds for all hosts.
    const std::unique_lock held = holdTerminal();
    if (hasGivenUp)
        return std::nullopt;

    const std::string prompt = "\r\x1b[K" + printable(msg("Log in to %1").with(question.destination)) + '\n' +
                               withoutControls(question.preface + question.text);
    const Typing typing = question.wantsYesOrNo() ? Typing::Shown : Typing::Hidden;
    std::optional<std::string> answer = askOnTerminal(prompt, typing, isWanted);
    hasGivenUp = !answer;
    return answer;
}

} // namespace

std::optional<hosts::LoginPrompter> terminalPrompter()
{
    if (!canAskOnTerminal())
        return std::nullopt;
    return hosts::LoginPrompter{askForLogin};
}

} // namespace faultline::app
