#pragma once

#include "core/base/progress.h"
#include "core/hosts/ssh/host.h"

#include <filesystem>

namespace faultline {

struct RemoteFile {
    std::filesystem::path path; ///< Absolute, on the host.
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< In seconds since the epoch.
    std::string changed;       ///< The time of its inode, which no tool can set.
    std::string head;          ///< Empty until `readHeads`.
};

struct RemoteListing {
    std::filesystem::path root; ///< The path that was asked for, made absolute.
    std::vector<RemoteFile> files;
    std::string problem; ///< What `find` says of the folders that it could not read.
};

/// The files at or under a path, which may start with `~/`. Links are followed.
RemoteListing listRemoteFiles(const RemotePath& place, const Progress& progress);

/// Fills in the first `size` bytes of each.
void readHeads(const Host& host, const std::vector<RemoteFile*>& files, std::size_t size, const Progress& progress);

/// A local folder that stands for one on a host.
struct Mirror {
    std::filesystem::path local;
    std::filesystem::path remote = "/";

    std::filesystem::path pathOf(const std::filesystem::path& file) const
    {
        return local / file.lexically_relative(remote);
    }
};

/// Copies those that the mirror lacks or has in another version, each whole or not at all, with its time. So a dropped
/// link costs one file. Returns the files that the host did not hand over.
std::vector<std::filesystem::path> fetchFiles(const Host& host, const std::vector<RemoteFile>& files,
                                              const Mirror& mirror, Progress& progress);

} // namespace faultline
