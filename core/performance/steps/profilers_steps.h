#pragma once

#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// Adds the figures of the profiler's result files, and lets them stand in where the events give none.
void addProfilersSteps(const Case& source, const Runs& runs, StepBreakdown& steps);

/// Notes which ranks have no figures from either.
void noteWhatIsMissing(const Case& source, const Runs& runs, StepBreakdown& steps);

} // namespace faultline::performance
