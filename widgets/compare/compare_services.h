#pragma once

#include "core/base/comparison.h"
#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/case/file/case.h"

#include <array>

namespace faultline::widgets {

using PathPair = std::array<Path, 2>;

/// The reading of files, which the application supplies. These run in the background, and throw on failure.
struct CompareServices {
    std::function<CasePointer(const std::string& path, Progress&)> openRun;
    std::function<FileComparison(const PathPair&, const Tolerance&, Progress&)> compareTensors;
    std::function<ErrorMap(const PathPair&, const std::string& tensor, const Tolerance&, Progress&)> errorMapOf;
    std::function<FileComparison(const PathPair&, const std::string& ignored, Progress&)> compareGraphs;
};

} // namespace faultline::widgets
