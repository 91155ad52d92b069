#pragma once

#include "core/base/comparison.h"
#include "core/base/path.h"
#include "core/base/progress.h"

#include <array>

namespace faultline::precision {

struct DumpComparison {
    /// The calls of the step and rank that differ first, or else of the first: `entry`, `module`, `state`,
    /// `input_error`, `output_error`, `source_line`, and the files of the worst output.
    FileComparison result;
    std::vector<Message> remarks;

    std::optional<std::string> firstDifference; ///< Its name in the base.
    std::string cause;                          ///< `inputs`, `weights`, `settings`, `operator` or `drift`.
    std::string module;
    std::string sourceLine;
    std::optional<std::int64_t> step;
    std::optional<std::int64_t> rank;
};

/// Each path is a `dump.json` of msprobe, or a folder with some. Throws if there can be no verdict.
DumpComparison compareDumps(const std::array<Path, 2>& paths, Progress& progress);

} // namespace faultline::precision
