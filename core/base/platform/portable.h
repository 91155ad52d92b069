#pragma once

#include "core/base/path.h"

namespace faultline::inline base {

/// Through it, the launcher of the portable package tells the program its top folder.
constexpr const char* portableFolderVariable = "FAULTLINE_PORTABLE_FOLDER";

/// Takes that variable out of the environment, so that no other program inherits it. Call it before any thread starts.
void adoptPortableFolder();

/// The top folder of the portable package, if this program runs from one. Empty otherwise.
const Path& portableFolder();

} // namespace faultline::inline base
