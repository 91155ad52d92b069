#pragma once

#include "core/base/platform/scratch_folder.h"
#include "importers/pipeline/discovery.h"

#include <memory>

namespace faultline {

/// The profiles of an archive, copied to a temporary folder for as long as this lives: SQLite needs a file, and the
/// files of a capture are read in another order than they were packed.
struct UnpackedProfiles {
    std::shared_ptr<ScratchFolder> folder;
    std::vector<ExportFile> exports;
    ImportReport report;
    bool hasEvidence = false; ///< The archive must be searched for logs too.
    bool isComplete = true;   ///< Every copy could be written.
};

UnpackedProfiles unpackProfiles(const InputPath& archive, Progress& progress);

} // namespace faultline
