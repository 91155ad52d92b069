#include "core/base/files/checksum.h"

#include "core/base/bytes.h"
#include "core/base/files/input_file.h"

namespace faultline::inline base {

std::string checksumOf(const Path& file, const Progress& progress)
{
    constexpr std::size_t pieceOfFile = 1 << 20;
    InputFile input = InputFile::open(file, file.string());
    std::string checksum = fingerprintOf({});
    for (std::string_view piece; !(piece = input.read(pieceOfFile)).empty();) {
        progress.throwIfCancelled();
        checksum = fingerprintOf(checksum + fingerprintOf(piece));
    }
    return checksum;
}

} // namespace faultline::inline base
