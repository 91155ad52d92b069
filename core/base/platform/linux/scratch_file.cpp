#include "core/base/platform/scratch_file.h"

#include "core/base/result.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace faultline::inline base {

namespace {

Path folderOfLargeFiles()
{
    if (const char* chosen = std::getenv("TMPDIR"); chosen && *chosen)
        return chosen;
    return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

} // namespace

ScratchFile::ScratchFile() : m_folder(folderOfLargeFiles())
{
    std::string name = (m_folder / "faultline-spill-XXXXXX").string();
    m_file = mkostemp(name.data(), O_CLOEXEC);
    if (m_file < 0)
        fail(errno);
    unlink(name.c_str());
}

ScratchFile::~ScratchFile()
{
    close(m_file);
}

void ScratchFile::write(std::uint64_t offset, std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = pwrite(m_file, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            fail(count < 0 ? errno : ENOSPC);
        bytes.remove_prefix(static_cast<std::size_t>(count));
        offset += static_cast<std::uint64_t>(count);
    }
}

void ScratchFile::read(std::uint64_t offset, std::span<char> bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = pread(m_file, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            fail(count < 0 ? errno : EIO);
        bytes = bytes.subspan(static_cast<std::size_t>(count));
        offset += static_cast<std::uint64_t>(count);
    }
}

} // namespace faultline::inline base
