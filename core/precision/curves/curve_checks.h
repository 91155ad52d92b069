#pragma once

#include "core/precision/curves/case_curves.h"
#include "core/precision/model/number_finding.h"

namespace faultline::precision {

/// Spikes, divergence, NaN, the loss scale, restarts and the step time.
std::vector<NumberFinding> checkRun(const TrainingRun& run);

std::vector<NumberFinding> findingsOfAlarms(std::span<const LogAlarm> alarms);

} // namespace faultline::precision
