#pragma once

#include "core/base/path.h"
#include "core/case/model/capture.h"
#include "core/case/model/source.h"
#include "importers/input/input_path.h"

namespace faultline::importers {

/// The folder that a profiler made for the capture to which this export belongs.
Path captureFolderOf(const Path& exported);

/// Whether an export lies where a profiler puts it, so that the files beside it are of the same capture.
bool hasOwnFolder(const Path& exported);

/// `PROF_*`, and `device_<n>` inside it.
bool isMsprofFolder(const Path& folder);
bool isDeviceFolder(const Path& folder);

std::optional<std::int64_t> rankInFileName(const Path& file);

bool isSidecar(const Path& file);

/// The small JSON files that say whose capture it is: `profiler_info*.json`, `profiler_metadata.json`, `info.json.N`.
std::vector<Path> sidecarsOf(const Path& exported);

/// Fills in the label, and the rank and properties that `info` still lacks, from the files and names around an export.
void describeFromNeighbours(const InputPath& exported, CaptureInfo& info, ImportReport& report);

/// From `ENV_VARIABLES`, only those that slow a job down, since others may be secrets.
void takeVariables(const std::string& json, CaptureInfo& info);

/// When the host booted, if the export is in the layout of 2023, whose times count from there.
std::optional<Nanos> bootTimeOf(const Path& exported);

} // namespace faultline::importers
