#include "core/base/platform/scratch_folder.h"

#include "core/base/result.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace faultline::inline base {

namespace {

constexpr std::string_view scratchStem = "faultline-scratch-";

Path temporaryFolder()
{
    const char* chosen = std::getenv("TMPDIR");
    return std::filesystem::absolute(chosen && *chosen ? chosen : "/tmp");
}

int openFolder(const Path& path)
{
    return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

} // namespace

ScratchFolder::ScratchFolder()
{
    // Until it is locked, another program may take the new folder for an abandoned one.
    while (m_lock < 0 || !exists(m_path)) {
        close(m_lock);
        std::string name = (temporaryFolder() / scratchStem).string() + "XXXXXX";
        if (!mkdtemp(name.data()))
            throw Error(verbatim(std::generic_category().message(errno)));

        m_path = name;
        m_lock = openFolder(m_path);
        if (m_lock < 0 && errno != ENOENT)
            throw Error(verbatim(std::generic_category().message(errno)));
        flock(m_lock, LOCK_SH);
    }
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    remove_all(m_path, ignored);
    close(m_lock);
}

void ScratchFolder::removeAbandoned()
{
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(temporaryFolder(), ignored)) {
        const int folder = entry.path().filename().string().starts_with(scratchStem) ? openFolder(entry) : -1;
        if (folder < 0)
            continue;

        struct stat status = {};
        if (fstat(folder, &status) == 0 && status.st_uid == geteuid() && flock(folder, LOCK_EX | LOCK_NB) == 0)
            remove_all(entry.path(), ignored);
        close(folder);
    }
}

} // namespace faultline::inline base
