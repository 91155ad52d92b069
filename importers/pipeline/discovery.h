#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/case/model/source.h"
#include "importers/input/file_type.h"
#include "importers/input/input_path.h"

namespace faultline {

/// A folder with this file holds made-up data.
constexpr std::string_view syntheticMarker = "FAULTLINE-SYNTHETIC.txt";

/// A file that a profiler exported.
struct ExportFile : InputPath {
    FileType type = FileType::Database;
    bool isNamed = false; ///< By the user, and not found in a folder.
};

/// What was found under one of the paths that the user gave.
struct Discovery {
    InputPath root;
    std::vector<Path> cases;
    std::vector<ExportFile> exports;
    std::vector<InputPath> archives;
    std::vector<InputPath> evidence; ///< Logs, and whatever else may belong to a fault bundle.
    ImportReport report;             ///< On all that is in none of the lists.
    bool isMissing = false;          ///< Or an empty folder, as a share is that is not mounted.
};

/// Walks a folder, or looks at one file, and sorts what it finds by content.
Discovery discover(const InputPath& root, const Progress& progress);

/// Whether a file is an export, one of the small files beside it, or the profiler's working data.
bool belongsToProfile(const Path& file, FileType type);
bool liesInRawFolder(const Path& file);

bool isSynthetic(const Path& path);

} // namespace faultline
