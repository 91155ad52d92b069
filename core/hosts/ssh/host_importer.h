#pragma once

#include "core/hosts/ssh/host_choices.h"
#include "core/hosts/ssh/remote_files.h"

namespace faultline::hosts {

// An import that runs where the data lies. Errors are thrown as an `Error`.

/// The hidden command of the host's Faultline. Its arguments are the case, the path, its name, `text` or `no-text`,
/// and the name of this machine. It prints lines of `done=FRACTION`, and at its end `size=` and `checksum=`.
constexpr const char* hostSideCommand = "__import-for-link";

struct HostPrograms {
    std::string machine; ///< As `uname -m` prints it.
    std::vector<Installation> found;
};

/// In the path, in the usual folders of the home, and in the cache.
HostPrograms faultlinesOn(const Host& host, const Progress& progress);

/// Unpacks a portable package in the host's cache, whole or not at all. Returns the path of its program.
std::string placePackage(const Host& host, const Path& package, const std::string& name, const Progress& progress);

struct HostImport {

    RemotePath place; ///< Absolute.
    std::string name; ///< What its sources are called in the case.

    std::uint64_t bytes = 0; ///< Its weight in the progress.
};

struct HostCase {
    RemoteFile file;
    std::string checksum;
};

/// The case stays in the host's cache for a week, so the next import reads only what has changed. The import ends
/// with Cancel and with the link.
HostCase importOnHost(const HostImport& import, const std::string& program, bool acceptsPlainText, Progress& progress);

} // namespace faultline::hosts
