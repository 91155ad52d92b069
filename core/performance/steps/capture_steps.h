#pragma once

#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// A row for each step on each device. With a `rangeName`, the MSTX ranges of that name are the steps.
std::vector<StepRow> readCaptureSteps(CaptureScan& scan, const std::string& rangeName);

} // namespace faultline::performance
