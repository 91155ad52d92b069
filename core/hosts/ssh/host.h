#pragma once

#include "core/base/message.h"

#include <optional>

namespace faultline::hosts {

/// Where commands run: on this machine or over SSH, and there perhaps inside a container.
struct Host {
    std::string destination; ///< As `ssh` takes it; empty for this machine.
    std::string container;   ///< Its name for `docker exec`; empty for none.
    bool mayAsk = true;      ///< Whether a new login may ask the user. Work in the background never does.

    bool isThisMachine() const { return destination.empty() && container.empty(); }

    /// "npu7", "container train on npu7" or "this machine"
    Message title() const;

    /// Throws if a name cannot be one.
    void checkNames() const;

    /// For work that the user has not just asked for.
    Host quietly() const { return {destination, container, false}; }

    bool operator==(const Host&) const = default;
};

struct RemotePath {
    Host host;
    std::string path;

    /// `HOST:PATH`, as scp reads it: no slash before the colon. A local file of that very name goes first,
    /// and on Windows a single letter is a drive.
    static std::optional<RemotePath> parse(const std::string& text);
};

/// One word for a POSIX shell. It has quotes only if it needs them.
std::string shellWord(std::string_view text);
std::string shellLine(const std::vector<std::string>& words);

/// `script`, after the lines that load CANN's environment.
std::string withCann(std::string_view script);

/// Likewise, and in the environment that the user's own shell has. That may take a second to load.
std::string asInUsersShell(std::string_view script);

/// What to tell a user whose shell could not be loaded. Scripts then find `faultline_lacks_login` set.
Message unreadableShellProblem();
Message unreadableShellAdvice();

/// A script with `arguments` as `$1` and on, as one word of Base64. The login shell of a host may be csh or fish, which
/// read line breaks and backslashes in quotes differently.
std::string encodedScript(std::string_view script, const std::vector<std::string>& arguments);

/// The program and arguments that run such a script.
std::vector<std::string> bashCommand(std::string_view script, const std::vector<std::string>& arguments);

} // namespace faultline::hosts
