#pragma once

#include "core/case/query/open_case.h"

#include <array>

namespace faultline::performance {

/// One side of a comparison.
struct ComparedRun {
    const OpenCase& openCase;
    std::vector<JobRank> jobRanks;
    bool isOneRank = false; ///< The user has chosen it, so the other ranks do not matter.
};

/// Why the figures of a run are not whole: a file is damaged, or events are cut short.
std::optional<Message> damageIn(const ComparedRun& run, Progress& progress);

/// Why two runs do not hold the same part of the job.
std::optional<Message> ranksMissingFrom(const ComparedRun& base, const ComparedRun& changed, Progress& progress);

/// Such as `Level1`. Empty if the files do not tell it.
std::string profilerLevelOf(const ComparedRun& run);

/// Level0 does not record them. Nothing if the run has no kernels.
std::optional<bool> recordsKernelTypes(const ComparedRun& run, const Progress& progress);

} // namespace faultline::performance
