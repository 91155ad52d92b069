#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/failure/failure.h"

#include <set>

namespace faultline::failures {

/// Whether a host, a device or a scheduler has written the file, and not the job.
bool isSystemLog(const std::string& file);

/// What the job's own logs say about its run.
struct JobState {
    bool hasLogs = false;
    std::optional<Nanos> start;
    bool hasFailed = false;
    std::optional<Nanos> firstFailure;
    bool isUnexplained = true; ///< Its failures are only waits, kills and errors without a name.
    bool hasAiCoreFault = false;
    bool hasKilledProcess = false;
    std::set<std::pair<std::string, std::int64_t>> processes; ///< Origin and pid.
};

/// Signatures in system logs, and health events. Healthy hosts log such lines too, so beside a job's logs they count
/// only if they fit its failure.
std::vector<Failure> systemProblemsOf(const EvidenceIndex& index, const Catalogue& catalogue, const JobState& job);

} // namespace faultline::failures
