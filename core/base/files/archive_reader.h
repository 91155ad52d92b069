#pragma once

#include "core/base/result.h"

#include <archive.h>

#include <memory>

namespace faultline::inline base {

// What compressed files and archives share of libarchive.

constexpr std::size_t archiveBufferSize = std::size_t{64} << 10;

using ArchiveHandle = std::unique_ptr<archive, decltype(&archive_read_free)>;

/// Reads a compressed stream as one nameless member.
ArchiveHandle newStreamReader();

/// The callback with which libarchive reads from an `InputFile`.
la_ssize_t readOuterFile(archive* reader, void* file, const void** buffer);

Error damagedArchive(const Message& cause);
Error lockedArchive();
/// The reader's last error, in words for users.
Error archiveError(archive* reader);

} // namespace faultline::inline base
