// `std::filesystem` lists folders through these three. They take the place of MinGW's own, which end at 260 characters.

#include "core/base/platform/windows/win32.h"

#include <dirent.h>

#include <cerrno>
#include <cwchar>

namespace {

struct FolderListing {
    HANDLE search = nullptr;
    WIN32_FIND_DATAW found{};
    bool hasUnreadEntry = false;
    _wdirent entry{};
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name,
// bugprone-reserved-identifier)
_WDIR* _wopendir(const wchar_t* folder)
{
    auto listing = std::make_unique<FolderListing>();
    const std::filesystem::path pattern = std::filesystem::path(folder) / "*";
    listing->search = FindFirstFileW(pattern.c_str(), &listing->found);
    listing->hasUnreadEntry = listing->search != INVALID_HANDLE_VALUE;

    // The top folder of an empty drive has not even `.` and `..`.
    if (!listing->hasUnreadEntry && GetLastError() != ERROR_FILE_NOT_FOUND) {
        errno = faultline::lastErrorNumber();
        return nullptr;
    }
    return reinterpret_cast<_WDIR*>(listing.release());
}

_wdirent* _wreaddir(_WDIR* opened)
{
    auto* listing = reinterpret_cast<FolderListing*>(opened);
    if (listing->search == INVALID_HANDLE_VALUE)
        return nullptr;

    if (!listing->hasUnreadEntry && !FindNextFileW(listing->search, &listing->found)) {
        if (GetLastError() != ERROR_NO_MORE_FILES)
            errno = EIO;
        return nullptr;
    }
    listing->hasUnreadEntry = false;
    std::wmemcpy(listing->entry.d_name, listing->found.cFileName, MAX_PATH);
    return &listing->entry;
}

int _wclosedir(_WDIR* opened)
{
    const std::unique_ptr<FolderListing> listing(reinterpret_cast<FolderListing*>(opened));
    FindClose(listing->search);
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name,
// bugprone-reserved-identifier)
