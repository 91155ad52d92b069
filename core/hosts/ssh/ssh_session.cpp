#include "core/hosts/ssh/ssh_session.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/ssh/host_process.h"

#include <fmt/format.h>

#include <mutex>
#include <set>
#include <utility>

namespace faultline::hosts {

namespace {

constexpr std::string_view loginMark = "faultline-is-logged-in\n";

/// Windows caps a command line at 32,767 characters, so the script comes as the first line of the input.
constexpr std::string_view scriptFromInput =
    R"sh(read -r script && eval "unset script; $(printf %s "$script" | base64 -d)")sh";

// Logins that cannot ask would only fail at these hosts, and many failures can lock the user out.
std::mutex askingHostsMutex;
std::set<std::string> askingHosts;

void noteAsking(const std::string& destination)
{
    const std::scoped_lock lock(askingHostsMutex);
    askingHosts.insert(destination);
}

bool isKnownToAsk(const std::string& destination)
{
    const std::scoped_lock lock(askingHostsMutex);
    return askingHosts.contains(destination);
}

/// These go before the user's configuration, in which each could fail a call or end a job.
std::vector<std::string> sshOptions(bool canAsk)
{
    std::vector<std::string> options = {
        "IgnoreUnknown=*", // Older releases lack some of the following.
        "RemoteCommand=none",    "SessionType=default",     "StdinNull=no",          "ForkAfterAuthentication=no",
        "PermitLocalCommand=no", "ClearAllForwardings=yes", "ChannelTimeout=none",   "ControlMaster=no",
        "LogLevel=INFO",         "ServerAliveInterval=5",   "ServerAliveCountMax=24"};

    // The user's own master connection may end at any time, so it serves only where no other login can.
    // ssh counts the time in which a jump host asks its questions as time for connecting.
    if (canAsk)
        options.insert(options.end(), {"BatchMode=no", "ControlPath=none", "ConnectTimeout=600"});
    else
        options.insert(options.end(), {"BatchMode=yes", "ConnectTimeout=15"});
    return options;
}

/// As for scripts that take a password from a store.
bool hasOwnAskpass()
{
    const QByteArray wish = qgetenv("SSH_ASKPASS_REQUIRE");
    return !qEnvironmentVariableIsEmpty("SSH_ASKPASS") && (wish == "force" || wish == "prefer");
}

Message adviceOnLogin(std::string_view errors, bool canAsk)
{
    if (contains(errors, "IDENTIFICATION HAS CHANGED"))
        return msg(" Its key has changed. Ask its administrator why, and then remove the old key with ssh-keygen -R.");
    if (contains(errors, "Host key verification failed") && canAsk)
        return msg(" Its key was not accepted.");
    if (contains(errors, "Host key verification failed"))
        return msg(" Connect with ssh once, to check and accept its key.");
    if (contains(errors, "Permission denied (") && canAsk)
        return msg(" Check the user's name, and the password or the key.");
    if (contains(errors, "Permission denied ("))
        return msg(" Nobody could be asked for a password. Connect from a terminal or the window, or use a key.");
    return {};
}

} // namespace

SshSession::SshSession(const Host& host, std::string_view script, const std::vector<std::string>& arguments,
                       const IsWanted& isWanted)
{
    if (!host.mayAsk && isKnownToAsk(host.destination))
        throw Error(msg("The link to %1 dropped. Connect again, to log in.").with(host.destination));
    if (std::optional<LoginPrompter> prompter = loginPrompter(); prompter && host.mayAsk && !hasOwnAskpass())
        m_askpass.emplace(std::move(*prompter));
    const bool canAsk = m_askpass || (host.mayAsk && hasOwnAskpass());

    std::vector<std::string> command = {"ssh", "-T", "-x"};
    for (const std::string& option : sshOptions(canAsk))
        command.insert(command.end(), {"-o", option});
    const std::string remote = shellLine(bashCommand(fmt::format("echo {}{}", loginMark, scriptFromInput), {}));
    command.insert(command.end(), {"--", host.destination, remote});

    QProcessEnvironment environment = m_askpass ? m_askpass->environment() : QProcessEnvironment::systemEnvironment();
    if (!canAsk)
        environment.insert("SSH_ASKPASS_REQUIRE", "never"); // BatchMode does not reach a jump host.
    m_ssh.emplace(command, environment);
    awaitLogin(host, canAsk, isWanted);
    m_ssh->write(encodedScript(script, arguments) + '\n');
}

void SshSession::awaitLogin(const Host& host, bool canAsk, const IsWanted& isWanted)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::seconds patienceWithHost(30);
    constexpr std::chrono::seconds patienceWithUser(120); // A bastion may wait for a tap on a phone.
    constexpr std::size_t maxKept = 64 << 10;

    Clock::time_point deadline = Clock::now() + (hasOwnAskpass() ? patienceWithUser : patienceWithHost);
    std::string greeting;
    std::string errors;
    while (!contains(greeting, loginMark)) {
        if (!isWanted())
            throw Error::cancelled();
        if (m_ssh->isAtEnd())
            throw Error(msg("%1 cannot be reached: %2%3")
                            .with(host.destination, lastLinesOf(greeting + errors, 2), adviceOnLogin(errors, canAsk)));
        if (Clock::now() > deadline)
            throw Error(
                msg("%1 does not answer. If ssh itself can log in, a start file such as ~/.bashrc may wait for input.")
                    .with(host.destination));

        const ChannelOutput fresh = m_ssh->read(std::chrono::milliseconds(50));
        greeting = greeting.substr(greeting.size() - std::min(greeting.size(), maxKept)) + fresh.output;
        errors = errors.substr(errors.size() - std::min(errors.size(), maxKept)) + fresh.errors;

        using Event = AskpassServer::Event;
        const Event event = m_askpass ? m_askpass->serve({host.destination, errors}, isWanted) : Event::None;
        if (event != Event::None)
            noteAsking(host.destination);
        if (event == Event::Declined)
            throw Error(msg("The login to %1 was cancelled.").with(host.destination));
        if (event == Event::Answered) {
            errors.clear();
            deadline = Clock::now() + patienceWithUser;
        }
    }
    m_early.output = greeting.substr(greeting.find(loginMark) + loginMark.size());
}

ChannelOutput SshSession::read(std::chrono::milliseconds patience)
{
    return m_early.output.empty() ? m_ssh->read(patience) : std::exchange(m_early, {});
}

} // namespace faultline::hosts
