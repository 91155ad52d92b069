#pragma once

#include <string>
#include <string_view>

namespace faultline {

/// Small nested records are stored as JSON: `ImportReport`, `Bundle`, `Note`, `Message`, and maps from text to text.
/// A key that an older case lacks reads as its default.
template<typename Record>
std::string toJson(const Record& record);

template<typename Record>
Record fromJson(std::string_view text);

} // namespace faultline
