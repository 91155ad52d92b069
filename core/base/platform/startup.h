#pragma once

#include "core/base/path.h"

namespace faultline::inline base {

/// Through it, the launcher of the portable package tells the program its top folder.
constexpr const char* portableFolderVariable = "FAULTLINE_PORTABLE_FOLDER";

/// Call it first, before any thread starts. On Linux it takes that variable out of the environment, so that no other
/// program inherits it. On Windows it sets up the console and long paths.
void prepareProcess();

/// The top folder of the portable package or the one for Windows, if this program runs from one. Empty otherwise.
const Path& portableFolder();

} // namespace faultline::inline base
