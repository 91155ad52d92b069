#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"

#include <string>

namespace faultline::precision {

/// JSON as Python writes it, made fit for a strict parser.
struct PythonJson {
    std::string text; ///< Bare `NaN` and `Infinity` have become strings.
    bool isCut = false;
};

/// Of a file that ends early, it keeps the whole items of the second level, such as the entries of a dump. Throws past
/// 1 GiB.
PythonJson readPythonJson(const Path& path, const Progress& progress);

} // namespace faultline::precision
