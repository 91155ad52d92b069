#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "importers/lanes/vendor_lanes.h"
#include "importers/profile/trace/raw_trace.h"

#include <optional>

namespace faultline::importers {

/// A time before this, in 1973, does not count from the epoch.
constexpr Nanos longestUptime = 100'000'000 * oneSecond;

/// What the files around a trace say about it.
struct TraceContext {
    MaybeId device;
    std::optional<Nanos> bootTime; ///< The msprof of 2023 counts time from there.

    /// What must be added to the times of a trace that names this base itself.
    Nanos shiftFor(const TraceOutline& trace, Nanos baseTime) const
    {
        const Nanos shift = bootTime && trace.lastTime < longestUptime ? *bootTime : baseTime;
        if (shift < 0 || shift > latestTime - trace.lastMoment)
            throw Error(msg("its base time (%1 ns) puts its events outside the years 1970 to 2096").with(shift));
        return shift;
    }
};

} // namespace faultline::importers
