#include "core/hosts/ssh/host.h"

#include "core/base/path.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "resources/resource_text.h"

#include <QByteArray>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace faultline::hosts {

/// ssh may hand the name to a shell, in a `ProxyCommand`.
void Host::checkNames() const
{
    static const RE2 destinationForm(R"([\w\[][\w.@:/%\[\]+-]*)");
    static const RE2 containerForm(R"([A-Za-z0-9][\w.-]*)");
    if (!destination.empty() && !RE2::FullMatch(destination, destinationForm))
        throw Error(msg("%1 is not a host name. Write NAME or USER@NAME; ports and options go into ~/.ssh/config.")
                        .with(shellWord(destination)));
    if (!container.empty() && !RE2::FullMatch(container, containerForm))
        throw Error(msg("%1 is not the name of a container.").with(shellWord(container)));
}

Message Host::title() const
{
    const Message machine = destination.empty() ? msg("this machine") : verbatim(destination);
    return container.empty() ? machine : msg("container %1 on %2").with(container, machine);
}

std::string encodedScript(std::string_view script, const std::vector<std::string>& arguments)
{
    const std::string whole = fmt::format("set -- {}\n{}", shellLine(arguments), script);
    return QByteArray::fromStdString(whole).toBase64().toStdString();
}

std::vector<std::string> bashCommand(std::string_view script, const std::vector<std::string>& arguments)
{
    // With -p, bash takes no options, functions or start file from the environment.
    return {"bash", "--norc", "-p", "-c",
            fmt::format(R"sh(eval "$(echo {} | base64 -d)")sh", encodedScript(script, arguments))};
}

std::optional<RemotePath> RemotePath::parse(const std::string& text)
{
    static const RE2 pattern(R"((?s)((?:[^/:@]+@)?)(?:\[([^\]/]+)\]|([^/:@]+)):(.+))", RE2::Latin1);
    static const RE2 pathOfWindows(R"(^(?:[A-Za-z]:|[^:]*\\))", RE2::Latin1);
    std::string user;
    std::string address;
    std::string name;
    std::string path;
    std::error_code error;
    if (isWindows && RE2::PartialMatch(text, pathOfWindows))
        return std::nullopt;
    if (!RE2::FullMatch(text, pattern, &user, &address, &name, &path) || exists(Path(text), error))
        return std::nullopt;
    return RemotePath{{user + address + name}, path};
}

std::string shellWord(std::string_view text)
{
    static const RE2 plain(R"([\w@%+=:,./-]+)");
    if (RE2::FullMatch(text, plain))
        return std::string(text);

    std::string quoted = "'";
    for (const char character : text)
        quoted += character == '\'' ? R"('\'')" : std::string(1, character);
    return quoted + '\'';
}

std::string shellLine(const std::vector<std::string>& words)
{
    std::vector<std::string> quoted;
    std::ranges::transform(words, std::back_inserter(quoted), shellWord);
    return fmt::to_string(fmt::join(quoted, " "));
}

Message unreadableShellProblem()
{
    return msg("The variables of your interactive shell cannot be read.");
}

Message unreadableShellAdvice()
{
    return msg("Have ~/.bashrc end without an error, within 20 s. Or choose CANN and Python with faultline host.");
}

std::string withCann(std::string_view script)
{
    return fmt::format("{}\n{}", resourceText("host/environment.sh"), script);
}

std::string asInUsersShell(std::string_view script)
{
    return fmt::format("{}\n{}", resourceText("host/login.sh"), withCann(script));
}

} // namespace faultline::hosts
