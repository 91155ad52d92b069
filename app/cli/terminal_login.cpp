#include "app/cli/terminal_login.h"

#include "app/cli/terminal.h"
#include "core/base/platform/console.h"
#include "core/base/text.h"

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

std::optional<bool> askToAgree(const hosts::ConsentQuestion& question, const hosts::IsWanted& isWanted)
{
    const std::unique_lock held = holdTerminal();
    const std::string prompt = "\r\x1b[K" + printable(question.text) + '\n' + printable(question.title) + " (yes/no) ";
    while (const std::optional<std::string> typed = askOnTerminal(prompt, Typing::Shown, isWanted)) {
        const std::string answer = lowerCase(trimmed(*typed));
        if (answer == "y" || answer == "yes")
            return true;
        if (answer == "n" || answer == "no")
            return false;
        if (answer.empty())
            break;
    }
    return std::nullopt;
}

} // namespace

std::optional<hosts::LoginPrompter> terminalPrompter()
{
    if (!canAskOnTerminal())
        return std::nullopt;
    return hosts::LoginPrompter{.ask = askForLogin, .askForConsent = askToAgree};
}

} // namespace faultline::app
