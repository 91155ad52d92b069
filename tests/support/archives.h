#pragma once

#include "core/base/path.h"
#include "tests/support/log_lines.h"
#include "tests/support/rooms.h"

namespace faultline {

/// Packs as the file's name says. A member whose name starts with `link` is a link to its content.
/// Only zip takes a password.
Path pack(const Path& path, const Files& members, const std::string& password = {});

} // namespace faultline
