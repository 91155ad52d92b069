#pragma once

#include "core/chips/results/stress_run.h"

namespace faultline::chips {

/// A run as a text tells it, before the user has supplied what the text lacks.
struct FoundRun {
    StressRun run;
    std::string digest;    ///< Equal whenever this text is read.
    bool isUnique = false; ///< No other run has that digest, since it has a process and a precise time or an id.
    std::optional<Nanos> clockInLeapYear; ///< Of a line that has no year; as if it were in 2000.
};

using FoundRuns = std::vector<FoundRun>;

} // namespace faultline::chips
