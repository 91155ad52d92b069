#pragma once

#include "core/base/comparison.h"
#include "core/workspace/report/report.h"

namespace faultline::workspace {

struct ComparedSide {
    Message role;
    std::string path;
    CasePointer run; ///< Null for tensors and graphs.
};

/// The headline, the verdicts that failed, and the columns of `keys`, or all. Runs also get a chart of the differences,
/// and the environment and sources of both.
Report reportOfComparison(const Message& title, const FileComparison& comparison,
                          const std::vector<std::string_view>& keys, const std::array<ComparedSide, 2>& sides);

} // namespace faultline::workspace
