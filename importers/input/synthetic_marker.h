#pragma once

#include "core/base/path.h"

#include <string_view>

namespace faultline::importers {

/// A folder with this file holds made-up data.
constexpr std::string_view syntheticMarker = "FAULTLINE-SYNTHETIC.txt";

/// Whether the path lies in such a folder.
bool isSynthetic(const Path& path);

} // namespace faultline::importers
