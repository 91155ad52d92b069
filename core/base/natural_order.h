#pragma once

#include <string_view>

namespace faultline::inline base {

/// Whether `left` comes first if runs of digits count as numbers, so that `node9` precedes `node10`.
bool precedesNaturally(std::string_view left, std::string_view right);

} // namespace faultline::inline base
