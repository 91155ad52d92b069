#include "core/base/platform/file_facts.h"

#include "core/base/platform/windows/win32.h"
#include "core/base/result.h"

#include <QDir>
#include <QFileInfo>
#include <fmt/core.h>

namespace faultline::inline base {

namespace {

// Windows counts tenths of a microsecond from 1601.
using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr std::chrono::sys_days firstFileDay = std::chrono::year(1601) / 1 / 1;

std::optional<FILE_BASIC_INFO> timesOf(const Handle& file)
{
    FILE_BASIC_INFO times{};
    if (!file || !GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return std::nullopt;
    return times;
}

/// Empty unless it exists.
Path finalPathOf(const Path& path)
{
    const Handle file = openExisting(path, FILE_READ_ATTRIBUTES);
    if (!file)
        return {};
    const Path whole = std::filesystem::path(
        wideTextFrom([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); }));

    constexpr std::string_view ofShare = "//?/UNC/";
    constexpr std::string_view ofDrive = "//?/";
    const std::string text = whole.string();
    if (text.starts_with(ofShare))
        return "//" + text.substr(ofShare.size());
    return text.starts_with(ofDrive) ? text.substr(ofDrive.size()) : text;
}

} // namespace

FileStamp stampOf(const Path& file)
{
    const Handle opened = openExisting(file, FILE_READ_ATTRIBUTES);
    const FILE_BASIC_INFO times = timesOf(opened).value_or(FILE_BASIC_INFO{});
    LARGE_INTEGER size{};
    if (opened)
        GetFileSizeEx(opened.get(), &size);
    return {.size = static_cast<std::uint64_t>(size.QuadPart),
            .version = fmt::format("{} {} {}", size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart)};
}

std::optional<FileTime> timeOfWriting(const Path& file)
{
    const std::optional<FILE_BASIC_INFO> times = timesOf(openExisting(file, FILE_READ_ATTRIBUTES));
    if (!times)
        return std::nullopt;
    return std::chrono::floor<FileTime::duration>(firstFileDay + FileTicks(times->LastWriteTime.QuadPart));
}

void setTimeOfWriting(const Path& file, FileTime time)
{
    FILE_BASIC_INFO times{}; // A zero leaves its field as it is.
    times.LastWriteTime.QuadPart = FileTicks(time - firstFileDay).count();
    const Handle opened = openExisting(file, FILE_WRITE_ATTRIBUTES);
    if (!opened || !SetFileInformationByHandle(opened.get(), FileBasicInfo, &times, sizeof times))
        throw Error(msg("%1: cannot be written: %2").with(file.string(), lastErrorText()));
}

Path absolutePath(const Path& path)
{
    const std::wstring whole =
        wideTextFrom([&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
    return whole.empty() ? path : Path(std::filesystem::path(whole));
}

Path resolvedPath(const Path& path)
{
    Path whole = absolutePath(path);
    for (Path start = whole; start.has_relative_path(); start = start.parent_path()) {
        if (const Path found = finalPathOf(start); !found.empty())
            return start == whole ? found : found / whole.lexically_relative(start);
    }
    return whole;
}

void requireReadable(const Path& file)
{
    if (!openExisting(file, GENERIC_READ))
        throw Error(
            msg("%1: cannot be read: %2").with(file.string(), std::generic_category().message(lastErrorNumber())));
}

void flushToDisk(const Path& file)
{
    const Handle opened = openExisting(file, GENERIC_WRITE);
    if (!opened || !FlushFileBuffers(opened.get()))
        throw Error(verbatim(lastErrorText()));
}

/// Only its last part may have wildcards.
std::vector<Path> pathsMatching(const std::string& pattern)
{
    const QString text = QString::fromStdString(pattern);
    const QFileInfo whole(text.startsWith('~') ? QDir::homePath() + text.mid(1) : text);
    std::vector<Path> paths;
    for (const QFileInfo& file : whole.dir().entryInfoList({whole.fileName()}, QDir::Files, QDir::Name))
        paths.emplace_back(file.filePath().toStdString());
    return paths;
}

} // namespace faultline::inline base
