#pragma once

#include "core/base/files/input_file.h"
#include "core/base/result.h"

#include <memory>
#include <optional>

namespace faultline::inline base {

/// How much of a file's start is enough to tell what it is.
constexpr std::size_t fileHeadSize = 4096;

/// Whether a file that starts with these bytes is an archive, or is compressed by itself.
bool isArchive(std::string_view head);

/// The bytes of a file that is compressed by itself, or those of a plain one. The arguments must outlive the result.
/// Damage ends the file, and is described in `damage`.
InputFile decompressed(InputFile& file, std::optional<Message>& damage);

} // namespace faultline::inline base
