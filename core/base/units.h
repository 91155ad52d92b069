#pragma once

#include "core/base/time.h"

#include <string>
#include <string_view>

namespace faultline::inline base {

/// Four significant figures at most: "950 ns", "12.35 ms".
std::string formatDuration(Nanos duration);

/// In powers of 1024: "18.38 MiB".
std::string formatBytes(double bytes);

/// With groups of three digits: "1,234,567".
std::string formatCount(std::int64_t count);

/// "12.5%" for 0.125.
std::string formatShare(double share);

/// A counter's value in the unit of its track.
std::string formatQuantity(double value, std::string_view unit);

} // namespace faultline::inline base
