#pragma once

#include "core/case/file/case.h"
#include "importers/input/input_path.h"
#include "importers/recording/record_reader.h"

namespace faultline {

/// Of any version, so that a newer one is refused by name.
bool isRecordingHeader(std::string_view head);

/// Reads a file that a capture wrote. One that is cut off gives its whole frames, and a warning.
std::optional<EncodedCapture> importRecording(const InputPath& file, std::size_t threads, Progress& progress,
                                              ImportReport& report);

/// For each process, frames as a recording stores them.
using StoredFrames = std::vector<std::vector<std::shared_ptr<const std::string>>>;

/// A case in memory, of a capture that still runs.
CasePointer snapshotOf(const StoredFrames& processes, RecordReader::Detail detail, Progress& progress);

} // namespace faultline
