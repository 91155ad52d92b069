#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/hosts/ssh/host.h"

namespace faultline::hosts {

struct RemoteFile {
    Path path; ///< Absolute, on the host.
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< In seconds since the epoch.
    std::string changed;       ///< The time of its inode, which no tool can set.
    std::string head;          ///< Empty until `readHeads`.
};

struct RemoteListing {
    Path root; ///< The path that was asked for, made absolute.
    std::vector<RemoteFile> files;
    std::string problem; ///< What `find` says of the folders that it could not read.
};

/// The files at or under a path, which may start with `~/`. Links are followed.
RemoteListing listRemoteFiles(const RemotePath& place, const Progress& progress);

/// Fills in the first `size` bytes of each.
void readHeads(const Host& host, const std::vector<RemoteFile*>& files, std::size_t size, const Progress& progress);

/// A local folder that stands for one on a host.
struct Mirror {
    Path local;
    Path remote = "/";

    /// For `remote` itself, or a path under it.
    Path pathOf(const Path& file) const;
};

/// Copies those that the mirror lacks or has in another version, each whole or not at all, with its time. So a dropped
/// link costs one file. Returns the files that the host did not hand over.
std::vector<Path> fetchFiles(const Host& host, const std::vector<RemoteFile>& files, const Mirror& mirror,
                             Progress& progress);

/// Appends to `part` what it still lacks of the file, so a dropped link costs nothing. The caller checks the result.
void fetchRest(const Host& host, const RemoteFile& file, const Path& part, Progress& progress);

} // namespace faultline::hosts
