#pragma once

#include "core/base/path.h"

#include <cstdint>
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

/// Throws, with the system's cause, unless this process may read the file.
void requireReadable(const Path& file);

/// Waits until the file is on the disk. Throws with the system's cause.
void flushToDisk(const Path& file);

/// The paths that a pattern of the shell matches, sorted. It may start with `~`.
std::vector<Path> pathsMatching(const std::string& pattern);

} // namespace faultline::inline base
