#pragma once

#include "core/base/path.h"

#include <string>
#include <string_view>

namespace faultline::inline base {

// Archives and hosts have names that Windows forbids, such as `10:30:00.log` or `aux.json`. As in Cygwin and WSL, each
// character that is in the way is stored as U+F000 plus its code.

/// A relative path with `/` between its parts, in a form that Windows takes for just that.
std::string escapedForWindows(std::string_view relative);
std::string unescapedFromWindows(std::string_view relative);

/// `[USER@]HOST` of a source that was fetched from there, and else nothing. One letter is a drive on every system,
/// since a case may come from Windows.
std::string destinationOfSource(std::string_view path);

/// Where the copy of a foreign file goes.
inline Path pathOfCopy(const Path& folder, std::string_view relative)
{
    return folder / (isWindows ? escapedForWindows(relative) : std::string(relative));
}

/// What such a copy was called.
inline std::string originalNameOf(const Path& relative)
{
    return isWindows ? unescapedFromWindows(relative.string()) : relative.string();
}

} // namespace faultline::inline base
