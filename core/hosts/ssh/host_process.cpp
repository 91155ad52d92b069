#include "core/hosts/ssh/host_process.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/ssh/host_choices.h"
#include "core/hosts/ssh/ssh_link.h"
#include "resources/resource_text.h"

#include <fmt/format.h>

#include <span>

namespace faultline::hosts {

namespace {

/// Tells the script's output from that of login scripts, and its failures from those of ssh and docker.
constexpr std::string_view startMark = "faultline-script-starts\n";
constexpr std::size_t maxErrorBytes = 64 << 10;
constexpr std::size_t maxOutputBytes = 256 << 20;
/// See environment.sh.
constexpr std::string_view lackingChoiceMark = "faultline-lacks-choice=";

void keepEnd(std::string& text)
{
    if (text.size() > maxErrorBytes)
        text.erase(0, text.size() - maxErrorBytes);
}

std::unique_ptr<Channel> startScript(const Host& host, std::string_view script,
                                     const std::vector<std::string>& arguments, const Progress& progress)
{
    host.checkNames();
    if (isWindows && host.destination.empty())
        throw Error(msg("Name a host. NPUs run under Linux, so this machine has none."));
    const HostChoices choices = keptChoicesOf(host);
    const std::string whole =
        fmt::format("echo {}{}\nfaultline_cann={} faultline_python={} faultline_lacks_login={}\n{}", startMark,
                    resourceText("host/preamble.sh"), shellWord(choices.cann), shellWord(choices.python),
                    host.isThisMachine() ? "" : "1", script);

    std::vector<std::string> command = bashCommand(whole, arguments);
    if (!host.container.empty())
        command.insert(command.begin(), {"docker", "exec", "-i", host.container});
    if (host.destination.empty())
        return std::make_unique<ProcessChannel>(command);
    return startOverSsh(host, command, progress);
}

} // namespace

HostProcess::HostProcess(Host host, std::string_view script, const std::vector<std::string>& arguments,
                         const Progress& progress)
    : m_host(std::move(host)), m_channel(startScript(m_host, script, arguments, progress))
{}

HostProcess::~HostProcess()
{
    constexpr std::chrono::seconds grace(4); // supervise.sh takes 2 s for a process that ignores SIGTERM.
    m_channel->closeInput();
    const auto deadline = std::chrono::steady_clock::now() + grace;
    while (!m_channel->isAtEnd() && std::chrono::steady_clock::now() < deadline)
        m_channel->read(std::chrono::milliseconds(100));
}

void HostProcess::sendLine(std::string_view line)
{
    m_channel->write(std::string(line) + '\n');
}

void HostProcess::sendAll(std::string_view input)
{
    m_channel->write(input);
    m_channel->closeInput();
}

std::string HostProcess::readSome()
{
    ChannelOutput fresh = m_channel->read(std::chrono::milliseconds(100));
    const std::string& errors = fresh.errors;
    m_errors += errors;
    keepEnd(m_errors);
    keepEnd(m_freshErrors);
    m_freshErrors += errors;

    std::string output = std::move(fresh.output);
    if (m_hasStarted)
        return output;

    keepEnd(m_beforeStart);
    m_beforeStart += output;
    const std::size_t mark = m_beforeStart.find(startMark);
    m_hasStarted = mark != std::string::npos;
    return m_hasStarted ? m_beforeStart.substr(mark + startMark.size()) : "";
}

bool HostProcess::isAtEnd() const
{
    return m_channel->isAtEnd();
}

std::string HostProcess::readToEnd(const Progress& progress)
{
    std::string output;
    while (!isAtEnd()) {
        progress.throwIfCancelled();
        output += readSome();
    }
    exitStatus();
    return output;
}

int HostProcess::exitStatus() const
{
    const int status = m_channel->status();
    const std::string cause = lastLinesOf(m_beforeStart + m_errors, 2);
    if (status == linkFailureStatus && !m_host.isThisMachine() && (m_hasStarted || cause.empty()))
        throw LinkDropped(msg("The link to %1 dropped.").with(m_host.title()));
    if (!m_hasStarted)
        throw Error(msg("%1 cannot be reached: %2").with(m_host.title(), cause));
    if (const std::string last = lastLinesOf(m_errors, 1); last.starts_with(lackingChoiceMark))
        throw Error(msg("%1 is no longer on %2. Choose another environment, in the window or with faultline host.")
                        .with(last.substr(lackingChoiceMark.size()), m_host.title()));
    return status;
}

/// 255 is left to ssh, though vendor tools exit with it too.
std::string supervised(std::string_view script, std::string_view prelude)
{
    return fmt::format("{}\nmain() {{\n({}\n)\nlocal status=$?\nreturn $((status == 255 ? 254 : status))\n}}\n{}",
                       prelude, script, resourceText("host/supervise.sh"));
}

ScriptResult runScript(const Host& host, std::string_view script, const std::vector<std::string>& arguments,
                       std::chrono::seconds patience, const Progress& progress)
{
    HostProcess process(host, supervised(script), arguments, progress);

    const auto deadline = std::chrono::steady_clock::now() + patience;
    ScriptResult result;
    while (!process.isAtEnd() && std::chrono::steady_clock::now() < deadline) {
        progress.throwIfCancelled();
        result.output += process.readSome();
        if (result.output.size() > maxOutputBytes)
            throw Error(msg("A command on %1 printed more than 256 MiB, which is the limit.").with(host.title()));
    }

    if (process.isAtEnd())
        result.status = process.exitStatus();
    result.errors = process.errors();
    return result;
}

ScriptResult askHost(const Host& host, std::string_view script, const std::vector<std::string>& arguments,
                     std::chrono::seconds patience, const Progress& progress)
{
    ScriptResult result = runScript(host, script, arguments, patience, progress);
    if (!result.status)
        throw Error(msg("%1 does not answer.").with(host.title()));
    return result;
}

std::string lastLinesOf(std::string_view text, std::size_t count)
{
    constexpr std::size_t longestLine = 500;
    std::vector<std::string_view> lines;
    forEachLine(text, [&](std::string_view line) {
        if (!trimmed(line).empty())
            lines.push_back(trimmed(line).substr(0, longestLine));
    });
    return fmt::to_string(fmt::join(std::span(lines).last(std::min(lines.size(), count)), " "));
}

} // namespace faultline::hosts
