#pragma once

#include "core/base/path.h"
#include "core/case/model/source.h"
#include "importers/profile/layout/export_type.h"

namespace faultline::importers {

/// The exported files of one capture.
struct CaptureFiles {
    InputPath root; ///< Stands for the capture: its database, its only file, or its folder.
    std::optional<InputPath> database;
    std::vector<InputPath> traces; ///< Parts of one trace, in order.
    std::vector<ExportFile> tables;
    bool lacksSlices = false;
    ImportReport report; ///< On the files that only repeat these, or are missing.

    /// The database first, then traces, then tables.
    std::vector<InputPath> all() const;
};

/// Sorts exported files into captures. Files may be listed twice.
std::vector<CaptureFiles> groupIntoCaptures(const std::vector<ExportFile>& exports);

/// Whether a file is called as the Ascend profilers call theirs.
bool hasVendorName(const Path& file);

} // namespace faultline::importers
