#pragma once

#include "core/base/files/compressed_file.h"
#include "core/base/files/input_file.h"

#include <cstdint>
#include <string_view>

namespace faultline {

enum class FileType : std::uint8_t {
    Empty,
    Case,
    Database,
    BrokenDatabase, ///< Named like a database or a case, but without their header.
    ResultDatabase, ///< The vendor's computed tables. Only discovery tells it from a `Database`.
    ResultJson,
    LoneCapture, ///< Of a `LoneFormat`.
    Trace,
    Table, ///< CSV.
    Text,
    Archive, ///< Also a single compressed file.
    Object,
    Dump,
    Npy,
    OwnReport, ///< What Faultline has written about other files is no evidence.
    Binary,
};

/// Whether a profiler exports such files.
bool isExport(FileType type);

/// Goes by content. The name decides only what content cannot.
FileType fileTypeOf(std::string_view name, std::string_view head);

/// The same for an open file. A text is left at its first line.
FileType fileTypeOf(InputFile& file);

/// Whether a file that cannot be read is named like a log or an archive, and so may hide a failure.
bool mayHoldLogs(std::string_view name);

} // namespace faultline
