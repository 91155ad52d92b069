#pragma once

#include "core/base/platform/scratch_folder.h"
#include "importers/pipeline/discovery.h"

#include <memory>

namespace faultline::importers {

/// The members of an archive that are not read as a stream, copied to a temporary folder for as long as this lives:
/// SQLite needs a file, and the files of a capture are read in another order than they were packed.
struct UnpackedArchive {
    std::shared_ptr<ScratchFolder> folder;
    std::vector<FoundFile> files;
    ImportReport report;
    bool hasEvidence = false; ///< The archive must be searched for logs too.
    bool isComplete = true;   ///< Every copy could be written.
};

UnpackedArchive unpackArchive(const InputPath& archive, const FormatList& formats, Progress& progress);

} // namespace faultline::importers
