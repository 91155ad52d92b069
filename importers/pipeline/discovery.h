#pragma once

#include "importers/format/format.h"

namespace faultline::importers {

/// What was found under one of the paths that the user gave.
struct Discovery {
    InputPath root;
    std::vector<Path> cases;
    std::vector<FoundFile> files;
    std::vector<InputPath> archives;
    ImportReport report;    ///< On all that is in none of the lists.
    bool isMissing = false; ///< Or an empty folder, as a share is that is not mounted.
};

/// Walks a folder, or looks at one file, and sorts what it finds by content.
Discovery discover(const InputPath& root, const FormatList& formats, const Progress& progress);

} // namespace faultline::importers
