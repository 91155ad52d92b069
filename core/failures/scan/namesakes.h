#pragma once

#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// Pids repeat across hosts, containers and restarts. This sets the `origin` of the lines of several hosts in one file
/// apart, and gives each process that shares its pid with another of that origin a `namesake` of its own.
void tellProcessesApart(std::vector<LogContent>& files);

} // namespace faultline::failures
