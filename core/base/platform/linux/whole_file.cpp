#include "core/base/platform/whole_file.h"

#include "core/base/platform/file_facts.h"
#include "core/base/platform/part_file.h"
#include "core/base/result.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace faultline::inline base {

WholeFile::WholeFile(const Path& path) : m_givenPath(path), m_target(resolvedPath(path))
{
    struct stat earlier = {};
    const bool exists = stat(m_target.c_str(), &earlier) == 0;
    check(exists || errno == ENOENT);
    if (exists && !S_ISREG(earlier.st_mode))
        throw Error(msg("%1: cannot be written, since it is not a regular file.").with(path.string()));
    check(!exists || access(m_target.c_str(), W_OK) == 0);

    constexpr mode_t everyoneMayWrite = 0666;
    m_file = open(m_target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, everyoneMayWrite);
    if (m_file >= 0 && access("/proc/self/fd", F_OK) != 0)
        close(std::exchange(m_file, -1));
    if (m_file < 0) {
        m_part = partPathFor(m_target);
        m_file = open(m_part.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, everyoneMayWrite);
        check(m_file >= 0);
    }
    if (exists)
        fchmod(m_file, earlier.st_mode & ACCESSPERMS);
}

WholeFile::~WholeFile()
{
    close(m_file);
    if (!m_part.empty())
        unlink(m_part.c_str());
}

void WholeFile::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(m_file, bytes.data(), bytes.size());
        check(written > 0);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void WholeFile::commit()
{
    check(fdatasync(m_file) == 0);
    if (m_part.empty()) {
        m_part = partPathFor(m_target);
        const std::string nameless = "/proc/self/fd/" + std::to_string(m_file);
        check(linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, m_part.c_str(), AT_SYMLINK_FOLLOW) == 0);
    }
    check(rename(m_part.c_str(), m_target.c_str()) == 0);
    m_part.clear();
}

} // namespace faultline::inline base
