#pragma once

#include "tests/support/log_lines.h"

namespace faultline {

/// Packs as the file's name says. A member whose name starts with `link` is a link to its content.
/// Only zip takes a password.
fs::path pack(const fs::path& path, const Files& members, const std::string& password = {});

} // namespace faultline
