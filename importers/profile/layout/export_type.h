#pragma once

#include "importers/input/file_head.h"
#include "importers/input/input_path.h"

#include <optional>

namespace faultline::importers {

enum class ExportType : std::uint8_t {
    Database,
    ResultDatabase, ///< The vendor's computed tables. Its first bytes do not tell it from a `Database`.
    ResultJson,
    Trace,
    Table, ///< CSV.
};

/// A file that a profiler exported.
struct ExportFile : InputPath {
    ExportType type = ExportType::Database;
    bool isNamed = false; ///< By the user, and not found in a folder.
};

/// Nothing if no profiler exports such a file.
std::optional<ExportType> exportTypeOf(const FileHead& file);

} // namespace faultline::importers
