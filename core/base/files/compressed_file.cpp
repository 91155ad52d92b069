#include "core/base/files/compressed_file.h"

#include "core/base/files/archive_reader.h"
#include "core/base/re2.h"

namespace faultline::inline base {

bool isArchive(std::string_view head)
{
    static const RE2 magic(R"(\x1f\x8b|PK\x03\x04|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf\x27\x1c|Rar!\x1a\x07)",
                           RE2::Latin1);
    constexpr std::size_t tarMagicOffset = 257;
    return magic.Match(head, 0, head.size(), RE2::ANCHOR_START, nullptr, 0) ||
           head.substr(std::min(head.size(), tarMagicOffset)).starts_with("ustar");
}

InputFile decompressed(InputFile& file, std::optional<Message>& damage)
{
    if (!isArchive(file.peek(fileHeadSize)))
        return {file.name(), [&file](std::span<char> buffer) { return file.readInto(buffer); }};

    const std::shared_ptr<archive> reader = newStreamReader();
    archive_entry* entry = nullptr;
    if (archive_read_open(reader.get(), &file, nullptr, readOuterFile, nullptr) < ARCHIVE_WARN ||
        archive_read_next_header(reader.get(), &entry) < ARCHIVE_WARN)
        damage = archiveError(reader.get()).message();

    return {file.name(), [reader, &damage](std::span<char> buffer) {
                // A read that meets the damage loses what it had, so reads are short.
                const la_ssize_t count =
                    damage ? 0
                           : archive_read_data(reader.get(), buffer.data(), std::min(buffer.size(), archiveBufferSize));
                if (count < 0)
                    damage = archiveError(reader.get()).message();
                return static_cast<std::size_t>(std::max<la_ssize_t>(count, 0));
            }};
}

} // namespace faultline::inline base
