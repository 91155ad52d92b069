#pragma once

#include "core/base/time.h"

#include <optional>
#include <span>
#include <vector>

namespace faultline::inline base {

struct DurationStatistics {
    std::int64_t count = 0;
    Nanos total = 0;
    Nanos mean = 0;
    Nanos min = 0;
    Nanos max = 0;
    Nanos p50 = 0;
    Nanos p75 = 0;
    Nanos p90 = 0;
    Nanos p99 = 0;
};

/// Percentiles interpolate between the two nearest values, as NumPy's do. Nothing for no durations.
std::optional<DurationStatistics> statisticsOf(std::vector<Nanos> durations);

/// Bins of equal width on a logarithmic scale.
struct Histogram {
    std::vector<double> edges; ///< In nanoseconds; one more than there are bins.
    std::vector<std::int64_t> counts;
};

/// The bins span `shortest` to `longest`. A duration outside them counts for the nearest bin.
Histogram logHistogram(std::span<const Nanos> durations, Nanos shortest, Nanos longest, std::size_t bins);

} // namespace faultline::inline base
