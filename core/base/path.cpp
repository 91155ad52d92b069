#include "core/base/path.h"

#include <QString>

#include <algorithm>

namespace faultline::inline base {

namespace {

std::filesystem::path nativePathOf(std::string_view text)
{
    if (isWindows)
        return QString::fromUtf8(text.data(), std::ssize(text)).toStdWString();
    return {text.begin(), text.end()};
}

} // namespace

Path::Path(std::string_view text) : path(nativePathOf(text)) {}

std::string Path::string() const
{
    std::string text = path::string(); // GCC's library gives UTF-8 on Windows too.
    if (isWindows)
        std::ranges::replace(text, '\\', '/');
    return text;
}

Path Path::lexically_normal() const
{
    const Path normal = path::lexically_normal();
    const bool isOnShare = isWindows && string().starts_with("//"); // GCC's library does not know these.
    return isOnShare ? Path('/' + normal.string()) : normal;
}

} // namespace faultline::inline base
