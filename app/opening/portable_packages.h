#pragma once

#include "core/base/path.h"
#include "core/base/platform/scratch_folder.h"
#include "core/base/progress.h"

#include <optional>
#include <string>

namespace faultline::app {

/// "faultline-1.0.0-linux-aarch64", for this version and a machine as `uname -m` names it.
std::string nameOfPackage(const std::string& machine);

/// An archive of that name, or else the unpacked package that this program runs from. Archives are looked for in this
/// installation, beside it, and in `packages` of the data folder.
std::optional<Path> findPackage(const std::string& machine, const Path& dataFolder);

/// The package itself if it is an archive. Otherwise one that is made of it in `scratch`.
Path archiveOfPackage(const Path& package, const ScratchFolder& scratch, const Progress& progress);

} // namespace faultline::app
