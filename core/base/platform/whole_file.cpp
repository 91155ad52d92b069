#include "core/base/platform/whole_file.h"

#include "core/base/result.h"

#include <cerrno>
#include <system_error>

namespace faultline::inline base {

void WholeFile::check(bool isDone) const
{
    if (isDone)
        return;
    const std::string cause = std::generic_category().message(errno);
    throw Error(msg("%1: cannot be written: %2").with(m_givenPath.string(), cause));
}

void writeWholeFile(const Path& path, std::string_view bytes)
{
    WholeFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace faultline::inline base
