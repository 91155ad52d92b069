#pragma once

#include <string_view>
#include <vector>

namespace faultline {

/// The content of a file in `resources`, such as `report.css`. It lives as long as the program.
std::string_view resourceText(std::string_view name);

/// The names that start so, sorted.
std::vector<std::string_view> resourceNames(std::string_view start);

} // namespace faultline
