#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace faultline::inline cases {

/// Small nested records are stored as JSON: `ImportReport`, `BundleFile`, faults, columns, `Note`, `Message`, and maps
/// from text to text. A key that an older case lacks reads as its default.
template<typename Record>
std::string toJson(const Record& record);

template<typename Record>
Record fromJson(std::string_view text);

/// Throws if it is not valid, or nested more deeply than any record is.
nlohmann::json parseStoredJson(std::string_view text);

} // namespace faultline::inline cases
