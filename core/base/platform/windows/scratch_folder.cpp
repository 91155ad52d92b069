#include "core/base/platform/scratch_folder.h"

#include "core/base/platform/file_facts.h"
#include "core/base/platform/windows/win32.h"
#include "core/base/result.h"

namespace faultline::inline base {

namespace {

constexpr std::string_view scratchStem = "faultline-scratch-";

/// While one program holds it, no other can open the folder to delete it.
Handle lockFolder(const Path& folder)
{
    return openExisting(folder, FILE_LIST_DIRECTORY, FILE_SHARE_READ | FILE_SHARE_WRITE);
}

/// A new folder is not yet locked, and `remove_all` would follow a junction.
bool mayBeAbandoned(const Path& folder)
{
    const std::optional<FileTime> written = timeOfWriting(folder);
    const bool isOld = written && *written < std::chrono::system_clock::now() - std::chrono::minutes(1);
    return isOld && (GetFileAttributesW(folder.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0;
}

} // namespace

ScratchFolder::ScratchFolder() : m_path(newTemporaryPath(scratchStem))
{
    if (!CreateDirectoryW(m_path.c_str(), nullptr))
        throw Error(verbatim(lastErrorText()));
    m_lock = descriptorOf(lockFolder(m_path));
}

ScratchFolder::~ScratchFolder()
{
    if (m_lock >= 0)
        _close(m_lock);
    std::error_code ignored;
    remove_all(m_path, ignored);
}

void ScratchFolder::removeAbandoned()
{
    std::error_code ignored;
    for (const Path folder : std::filesystem::directory_iterator(temporaryFolder(), ignored)) {
        const bool isAbandoned = folder.filename().string().starts_with(scratchStem) && mayBeAbandoned(folder) &&
                                 openExisting(folder, DELETE);
        if (isAbandoned)
            remove_all(folder, ignored);
    }
}

} // namespace faultline::inline base
