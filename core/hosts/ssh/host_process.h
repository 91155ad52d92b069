#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/hosts/ssh/channel.h"
#include "core/hosts/ssh/host.h"

#include <chrono>
#include <memory>

namespace faultline::hosts {

/// A new login may help.
class LinkDropped : public Error {
public:
    using Error::Error;
};

/// A bash script that runs on a host. Its calls block, so it is for a background thread, and needs no event loop.
/// Errors are thrown as an `Error`.
class HostProcess {
public:
    /// Waits for the login, if that is still to be made.
    HostProcess(Host host, std::string_view script, const std::vector<std::string>& arguments,
                const Progress& progress);

    /// Closes its input, gives it a moment to end, and then kills it.
    ~HostProcess();
    HostProcess(const HostProcess&) = delete;
    HostProcess& operator=(const HostProcess&) = delete;

    void sendLine(std::string_view line);

    /// The rest of its input, which is then closed.
    void sendAll(std::string_view input);

    /// What it has printed since the last call. It waits a tenth of a second at most.
    std::string readSome();

    /// Whether it has ended, and all its output is read.
    bool isAtEnd() const;

    /// All that it still prints. Throws like `exitStatus`.
    std::string readToEnd(const Progress& progress);

    /// Once it is at its end. Throws if the host or the container was not reached, or the link dropped.
    int exitStatus() const;

    /// The end of its standard error.
    const std::string& errors() const { return m_errors; }

    /// What has come on its standard error since the last call, or the end of that.
    std::string takeFreshErrors() { return m_hasStarted ? std::exchange(m_freshErrors, {}) : ""; }

private:
    Host m_host;
    std::unique_ptr<Channel> m_channel;
    std::string m_beforeStart; ///< What the login scripts print.
    bool m_hasStarted = false;
    std::string m_errors;
    std::string m_freshErrors;
};

/// `script` under supervise.sh, which ends all that it starts. `prelude` runs first, in the supervisor's shell.
std::string supervised(std::string_view script, std::string_view prelude = {});

struct ScriptResult {
    std::optional<int> status; ///< Not set if it was stopped for taking too long.
    std::string output;
    std::string errors;
};

/// Runs a script without input. Whatever it starts is ended with it, also on Cancel and when the link drops.
ScriptResult runScript(const Host& host, std::string_view script, const std::vector<std::string>& arguments,
                       std::chrono::seconds patience, const Progress& progress);

/// Likewise, but throws if it takes too long.
ScriptResult askHost(const Host& host, std::string_view script, const std::vector<std::string>& arguments,
                     std::chrono::seconds patience, const Progress& progress);

/// The last lines that are not empty, on one line.
std::string lastLinesOf(std::string_view text, std::size_t count);

} // namespace faultline::hosts
