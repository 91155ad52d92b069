#pragma once

#include "core/case/file/case.h"
#include "importers/recording/record_reader.h"

namespace faultline::importers {

/// For each process, frames as a recording stores them.
using StoredFrames = std::vector<std::vector<std::shared_ptr<const std::string>>>;

/// A case in memory, of a capture that still runs.
CasePointer snapshotOf(const StoredFrames& processes, RecordReader::Detail detail, Progress& progress);

} // namespace faultline::importers
