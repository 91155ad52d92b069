#pragma once

#include "core/case/model/capture.h"
#include "core/case/model/source.h"
#include "importers/input/input_path.h"

#include <filesystem>

namespace faultline {

/// The folder that a profiler made for the capture to which this export belongs.
std::filesystem::path captureFolderOf(const std::filesystem::path& exported);

/// Whether an export lies where a profiler puts it, so that the files beside it are of the same capture.
bool hasOwnFolder(const std::filesystem::path& exported);

/// `PROF_*`, and `device_<n>` inside it.
bool isMsprofFolder(const std::filesystem::path& folder);
bool isDeviceFolder(const std::filesystem::path& folder);

std::optional<std::int64_t> rankInFileName(const std::filesystem::path& file);

bool isSidecar(const std::filesystem::path& file);

/// The small JSON files that say whose capture it is: `profiler_info*.json`, `profiler_metadata.json`, `info.json.N`.
std::vector<std::filesystem::path> sidecarsOf(const std::filesystem::path& exported);

/// Fills in the label, and the rank and properties that `info` still lacks, from the files and names around an export.
void describeFromSurroundings(const InputPath& exported, CaptureInfo& info, ImportReport& report);

/// When the host booted, if the export is in the layout of 2023, whose times count from there.
std::optional<Nanos> bootTimeOf(const std::filesystem::path& exported);

} // namespace faultline
