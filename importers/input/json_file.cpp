#include "importers/input/json_file.h"

#include "core/base/files/compressed_file.h"
#include "core/base/result.h"

namespace faultline::importers {

simdjson::dom::element loadJson(const Path& path, std::size_t largest, simdjson::dom::parser& parser)
{
    constexpr std::size_t pieceSize = 64 << 10;
    InputFile disk = InputFile::open(path, path.string());
    std::optional<Message> damage; // The parser will tell of it.
    InputFile file = decompressed(disk, damage);
    if (file.peek(3) == "\xef\xbb\xbf")
        file.read(3);

    std::string text;
    for (std::string_view piece; !(piece = file.read(pieceSize)).empty(); text += piece) {
        if (text.size() + piece.size() > largest)
            throw Error(msg("it is larger than the limit of %1 MiB").with(largest >> 20));
    }

    simdjson::dom::element root;
    if (const auto error = parser.parse(text).get(root))
        throw Error(msg("it is not valid JSON (%1)").with(simdjson::error_message(error)));
    return root;
}

} // namespace faultline::importers
