#pragma once

#include "core/base/comparison.h"
#include "core/base/path.h"
#include "core/base/progress.h"

#include <array>

namespace faultline::precision {

/// One row for each change from the first GE graph dump to the second. A renamed node is listed, but is no mismatch.
/// Attributes whose name holds a match of the RE2 pattern `ignored` are left out, unless it is empty.
FileComparison compareGraphs(const std::array<Path, 2>& paths, const std::string& ignored, Progress& progress);

} // namespace faultline::precision
