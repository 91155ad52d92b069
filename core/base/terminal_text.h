#pragma once

#include <string>
#include <string_view>

namespace faultline::inline base {

/// On one line, and without control characters that a terminal would obey.
std::string printable(std::string_view text);

/// Likewise, but with its line breaks and tabs.
std::string withoutControls(std::string_view text);

/// In columns of a terminal, where a Chinese character takes two.
std::size_t displayWidth(std::string_view text);

/// With blanks up to that width, and at least one.
std::string padded(const std::string& text, std::size_t width);

} // namespace faultline::inline base
