#pragma once

#include "core/base/progress.h"
#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// Groups the records of all files into faults: all cores of a launch are one fault, and echoes are not new ones.
/// The faults come in time order, or in printed order where times are missing.
std::vector<Fault> groupIntoFaults(const std::vector<LogContent>& files, const Progress& progress);

} // namespace faultline::failures
