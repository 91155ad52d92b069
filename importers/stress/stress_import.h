#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/chips/history/history_writer.h"
#include "core/chips/results/stress_scanner.h"
#include "importers/input/given_input.h"

namespace faultline::importers {

struct StressImport {
    chips::EntryCounts counts;
    std::int64_t files = 0; ///< Texts and histories that were read.
    std::int64_t withoutTime = 0;
    ImportReport report;

    /// "Results in 3 files: 16 new, 0 completed, 8 known already."
    Message summary() const;

    /// What the files lacked, and how to supply it.
    std::vector<Message> advice() const;

    bool hasFailed() const;
};

/// Enters the stress tests in texts, folders and archives, and merges the histories among them. A file that cannot be
/// read costs only itself. Throws if the history cannot be written; what was entered until then stays.
StressImport importStressResults(const std::vector<GivenInput>& inputs, const chips::SuppliedFacts& supplied,
                                 const Path& history, Progress& progress);

} // namespace faultline::importers
