#pragma once

#include "core/performance/compare/run_comparison.h"

namespace faultline::performance {

/// The parts of a step that differ, such as "Idle +28 ms, Computing -3 ms". Nothing if the parts are not known, and
/// empty if none differs by 2% of the step time.
std::optional<Message> differencesInParts(const RunComparison& comparison);

} // namespace faultline::performance
