#pragma once

#include "core/base/path.h"

namespace faultline::inline base {

/// A private folder in `TMPDIR` that goes with this object. It is locked meanwhile, so that the folders of killed
/// programs can be told from those in use.
class ScratchFolder {
public:
    /// Throws a `Error` with the system's cause.
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const Path& path() const { return m_path; }

    /// Removes this user's folders that no program holds.
    static void removeAbandoned();

private:
    Path m_path;
    int m_lock = -1;
};

} // namespace faultline::inline base
