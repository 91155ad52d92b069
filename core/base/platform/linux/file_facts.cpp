#include "core/base/platform/file_facts.h"

#include "core/base/result.h"

#include <fmt/format.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <memory>

namespace faultline::inline base {

FileStamp stampOf(const Path& file)
{
    struct stat status = {};
    stat(file.c_str(), &status);
    return {.size = static_cast<std::uint64_t>(status.st_size),
            .version = fmt::format("{} {}.{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                                   status.st_ctim.tv_sec, status.st_ctim.tv_nsec)};
}

std::optional<FileTime> timeOfWriting(const Path& file)
{
    std::error_code error;
    const std::filesystem::file_time_type time = last_write_time(file, error);
    if (error)
        return std::nullopt;
    return std::chrono::floor<FileTime::duration>(std::chrono::file_clock::to_sys(time));
}

void setTimeOfWriting(const Path& file, FileTime time)
{
    last_write_time(file, std::chrono::file_clock::from_sys(time));
}

Path absolutePath(const Path& path)
{
    return absolute(path);
}

Path resolvedPath(const Path& path)
{
    std::error_code error;
    const Path resolved = weakly_canonical(absolute(path, error), error);
    return error ? path : resolved;
}

void requireReadable(const Path& file)
{
    if (access(file.c_str(), R_OK) != 0)
        throw Error(msg("%1: cannot be read: %2").with(file.string(), std::generic_category().message(errno)));
}

void flushToDisk(const Path& file)
{
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(std::fopen(file.c_str(), "rb"), std::fclose);
    if (!opened || fsync(fileno(opened.get())) != 0)
        throw Error(verbatim(std::generic_category().message(errno)));
}

std::vector<Path> pathsMatching(const std::string& pattern)
{
    glob_t found{};
    glob(pattern.c_str(), GLOB_TILDE, nullptr, &found);
    std::vector<Path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    return paths;
}

} // namespace faultline::inline base
