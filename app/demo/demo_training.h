#pragma once

#include "core/base/path.h"

namespace faultline::app {

/// Writes the logs of two trainings and the monitor's gradient norms. `baseline` is healthy, and `run` is restarted
/// once, has a spike, turns to NaN and crashes.
void writeDemoTrainings(const Path& folder);

} // namespace faultline::app
