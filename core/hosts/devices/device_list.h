#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace faultline::hosts {

/// From "4,5,6,7" or "4-7". Throws if it is no such list.
std::vector<std::int64_t> parseDeviceList(std::string_view text);

/// Also throws if a device comes twice.
std::vector<std::int64_t> parseDistinctDevices(std::string_view text);

} // namespace faultline::hosts
