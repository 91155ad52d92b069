#include "core/base/platform/part_file.h"

#include "core/base/text.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace faultline::inline base {

namespace {

/// The process id and a count follow it.
std::string partStemFor(const Path& target)
{
    constexpr std::size_t longestName = 200;
    return '.' + target.filename().string().substr(0, longestName) + ".part-";
}

} // namespace

Path partPathFor(const Path& target)
{
    static std::atomic<int> count = 0;
    const std::string name = partStemFor(target) + std::to_string(getpid()) + '-' + std::to_string(++count);
    return absolute(target).parent_path() / name;
}

void removeAbandonedParts(const Path& target)
{
    const std::string stem = partStemFor(target);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(absolute(target).parent_path(), ignored)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with(stem))
            continue;

        const std::string numbers = name.substr(stem.size());
        const auto writer = static_cast<pid_t>(parseInteger(split(numbers, '-').front()).value_or(0));
        if (writer > 0 && kill(writer, 0) != 0 && errno == ESRCH)
            std::filesystem::remove(entry, ignored);
    }
}

} // namespace faultline::inline base
