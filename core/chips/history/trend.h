#pragma once

#include "core/chips/history/records.h"
#include "core/document/figure.h"

#include <span>

namespace faultline::chips {

/// One figure of a chip's runs over time.
enum class TrendKind : std::uint8_t { Ecc, Temperature, Duration };

document::Trend trendOf(std::span<const StressRun> runs, TrendKind kind);

} // namespace faultline::chips
