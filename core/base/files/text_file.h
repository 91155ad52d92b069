#pragma once

#include "core/base/path.h"

namespace faultline::inline base {

/// A small text file as UTF-8; `-` is standard input. Throws if it cannot be read, or is larger than 64 MiB.
std::string readTextFile(const Path& path);

} // namespace faultline::inline base
