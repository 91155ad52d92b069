#pragma once

#include "importers/lanes/step_ranges.h"
#include "importers/profile/database/connections.h"
#include "importers/profile/database/db_context.h"

#include <mutex>

namespace faultline::importers {

/// The built-in step ranges among the MSTX events.
struct MstxSteps {
    std::mutex mutex;
    StepRanges ranges;
};

/// For CANN's calls, MSTX events, Python's garbage collections, and calls into the operating system.
TableJobs hostJobs(const DbContext& context, Connections& connections, MstxSteps& steps);

} // namespace faultline::importers
