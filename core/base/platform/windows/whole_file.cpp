#include "core/base/platform/whole_file.h"

#include "core/base/platform/file_facts.h"
#include "core/base/platform/part_file.h"
#include "core/base/platform/windows/win32.h"
#include "core/base/result.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace faultline::inline base {

WholeFile::WholeFile(const Path& path) : m_givenPath(path), m_target(resolvedPath(path))
{
    constexpr int mayWrite = 2;
    std::error_code ignored;
    const std::filesystem::file_status earlier = status(m_target, ignored);
    if (exists(earlier) && !is_regular_file(earlier))
        throw Error(msg("%1: cannot be written, since it is not a regular file.").with(path.string()));
    check(!exists(earlier) || _waccess(m_target.c_str(), mayWrite) == 0);

    m_part = partPathFor(m_target);
    m_file = _wopen(m_part.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    check(m_file >= 0);
}

WholeFile::~WholeFile()
{
    if (m_file >= 0)
        _close(m_file);
    if (!m_part.empty())
        DeleteFileW(m_part.c_str());
}

void WholeFile::write(std::string_view bytes)
{
    constexpr std::size_t largestWrite = 1 << 30;
    while (!bytes.empty()) {
        const int written = _write(m_file, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), largestWrite)));
        check(written > 0);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void WholeFile::commit()
{
    check(_commit(m_file) == 0);
    check(_close(std::exchange(m_file, -1)) == 0);
    if (!MoveFileExW(m_part.c_str(), m_target.c_str(), MOVEFILE_REPLACE_EXISTING))
        throw Error(msg("%1: cannot be written: %2").with(m_givenPath.string(), lastErrorText()));
    m_part.clear();
}

} // namespace faultline::inline base
