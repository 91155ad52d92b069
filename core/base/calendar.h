#pragma once

#include "core/base/time.h"

#include <ctime>

namespace faultline::inline base {

/// The date and the time of day of a moment, without any zone. `gmtime` fails before 1970 on Windows.
std::tm calendarTimeOf(Nanos moment);

} // namespace faultline::inline base
