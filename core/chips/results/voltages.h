#pragma once

#include <string_view>

namespace faultline::chips {

/// Whether two readings, each as `StressRun::voltageBefore`, differ by no more than a chip moves by itself.
bool voltagesAgree(std::string_view first, std::string_view second);

} // namespace faultline::chips
