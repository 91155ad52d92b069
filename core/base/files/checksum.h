#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"

#include <string>

namespace faultline::inline base {

/// Of a file's content.
std::string checksumOf(const Path& file, const Progress& progress);

} // namespace faultline::inline base
