#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"

namespace faultline::app {

/// Writes the logs of a job that has died, a folder for each host of eight ranks. The memory of one chip fails. The
/// other ranks of its host wait for it in their tensor-parallel group, and all others for those in their
/// data-parallel groups.
void writeDemoCluster(const Path& folder, int ranks, Progress& progress);

} // namespace faultline::app
