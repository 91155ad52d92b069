#pragma once

#include "core/base/path.h"

#include <io.h>
#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

namespace faultline::inline base {

/// Null stands for every handle that is not valid.
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

inline Handle ownedHandle(HANDLE handle)
{
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

constexpr DWORD shareEverything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Opens a file or a folder that exists.
inline Handle openExisting(const Path& path, DWORD access, DWORD sharing = shareEverything)
{
    return ownedHandle(
        CreateFileW(path.c_str(), access, sharing, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// A descriptor of the C library, which then owns the handle. -1 for none.
inline int descriptorOf(Handle handle)
{
    return handle ? _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), 0) : -1;
}

inline HANDLE handleOf(int descriptor)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); // NOLINT(performance-no-int-to-ptr)
}

/// What `GetLastError` says, as a value of `errno`.
inline int lastErrorNumber()
{
    return std::system_category().default_error_condition(static_cast<int>(GetLastError())).value();
}

/// What `GetLastError` says, in words.
inline std::string lastErrorText()
{
    return std::system_category().message(static_cast<int>(GetLastError()));
}

/// The text of a call that takes a buffer and its size, and returns the length. Empty if the call fails.
template<typename Call>
std::wstring wideTextFrom(const Call& call)
{
    constexpr DWORD longestPath = 32'768;
    std::wstring text(longestPath, L'\0');
    const DWORD length = call(text.data(), longestPath);
    return text.substr(0, length < longestPath ? length : 0);
}

/// A name in `TMPDIR`, or else in the user's temporary folder, that nobody can guess.
Path newTemporaryPath(std::string_view stem);
Path temporaryFolder();

} // namespace faultline::inline base
