#include "core/base/platform/part_file.h"

#include "core/base/platform/file_facts.h"
#include "core/base/platform/system.h"
#include "core/base/text.h"

#include <atomic>

namespace faultline::inline base {

namespace {

/// The process id and a count follow it.
std::string partStemFor(const Path& target)
{
    constexpr std::size_t longestName = 200;
    const std::string name = target.filename().string();
    return Path('.' + name.substr(0, longestName) + ".part-").string(); // The cut may fall inside a character.
}

} // namespace

Path partPathFor(const Path& target)
{
    static std::atomic<int> count = 0;
    const std::string name = partStemFor(target) + std::to_string(ownProcessId()) + '-' + std::to_string(++count);
    return absolutePath(target).parent_path() / name;
}

void removeAbandonedParts(const Path& target)
{
    const std::string stem = partStemFor(target);
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(absolutePath(target).parent_path(), ignored)) {
        const std::string name = Path(entry).filename();
        if (!name.starts_with(stem))
            continue;

        const std::string numbers = name.substr(stem.size());
        const std::int64_t writer = parseInteger(split(numbers, '-').front()).value_or(0);
        if (writer > 0 && !isProcessRunning(writer))
            std::filesystem::remove(entry, ignored);
    }
}

} // namespace faultline::inline base
