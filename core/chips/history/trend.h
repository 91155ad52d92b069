#pragma once

#include "core/chips/history/records.h"

#include <span>

namespace faultline {

/// One figure of a chip's runs over time.
enum class TrendKind : std::uint8_t { Ecc, Temperature, Duration };

struct Trend {
    struct Curve {
        Message name;
        std::vector<std::pair<Nanos, double>> points; ///< By the host's clock, as the tables are.
    };

    Message title;
    std::vector<Curve> curves; ///< None is empty.
};

Trend trendOf(std::span<const StressRun> runs, TrendKind kind);

} // namespace faultline
