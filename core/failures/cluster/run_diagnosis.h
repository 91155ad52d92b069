#pragma once

#include "core/failures/catalogue/catalogue.h"
#include "core/failures/cluster/job.h"
#include "core/failures/failure/root_cause.h"

namespace faultline::failures {

struct RunDiagnosis {
    std::vector<Failure> failures; ///< With the AI Core faults that were given.
    RootCause rootCause;
    std::optional<LogLine> survivedError;
    std::map<std::string, Place> writersOfFiles; ///< Of the files that one process has written.
};

/// What a run is diagnosed from, besides its clues.
struct RunContext {
    const Catalogue& catalogue;
    const HostNames& hosts;
    bool hasJobLogs = false; ///< Besides system logs.
};

/// All failures of one run, and who began them. `index` holds the clues of that run alone.
RunDiagnosis diagnoseRun(const EvidenceIndex& index, std::vector<Failure> faults, const RunContext& context);

} // namespace faultline::failures
