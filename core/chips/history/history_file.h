#pragma once

#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"

namespace faultline::chips {

constexpr int historyFormatVersion = 1;

bool isHistoryHeader(std::string_view head);

/// A history that does not exist yet reads as an empty one. Throws at any other file, and at a newer format.
Database openHistoryToRead(const Path& path);

/// Creates it if need be. A damaged one is refused, and left as it is.
Database openHistoryToWrite(const Path& path);

} // namespace faultline::chips
