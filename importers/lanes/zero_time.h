#pragma once

#include "core/base/time.h"

#include <optional>

namespace faultline::importers {

/// Profilers write 0 for a time that they failed to take, and such an event would make a gap of years. Only on a clock
/// that starts with the recording is 0 a real time. `nextTime` is an early time of the same file that is not 0.
constexpr bool zeroMeansUnknown(std::optional<Nanos> nextTime)
{
    return nextTime > oneHour;
}

} // namespace faultline::importers
