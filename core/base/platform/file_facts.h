#pragma once

#include "core/base/path.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace faultline::inline base {

struct FileStamp {
    std::uint64_t size = 0;
    /// Changes whenever the file does. Tools such as `cp -p` and tar set a file's time of writing, but none can set
    /// the time of its last change, so both count.
    std::string version;
};

/// All zeros for a file that is not there.
FileStamp stampOf(const Path& file);

// The standard library's own have only whole seconds on Windows, and cannot set the time of a folder there.
using FileTime = std::chrono::sys_time<std::chrono::microseconds>;
std::optional<FileTime> timeOfWriting(const Path& file);
void setTimeOfWriting(const Path& file, FileTime time);

// The standard library's own lose the server of a path such as `//server/share` on Windows.
Path absolutePath(const Path& path);

/// Absolute, and with links resolved as far as it exists. The path itself if that fails.
Path resolvedPath(const Path& path);

/// Throws, with the system's cause, unless this process may read the file.
void requireReadable(const Path& file);

/// Waits until the file is on the disk. Throws with the system's cause.
void flushToDisk(const Path& file);

/// The paths that a pattern of the shell matches, sorted. It may start with `~`.
std::vector<Path> pathsMatching(const std::string& pattern);

} // namespace faultline::inline base
