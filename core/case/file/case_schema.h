#pragma once

#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"

#include <string_view>

namespace faultline {

constexpr int caseFormatVersion = 1;

/// Whether a file that starts with these bytes (100 suffice) is a SQLite database, or a case.
bool isSqliteHeader(std::string_view head);
bool isCaseHeader(std::string_view head);

/// Opens a case, and refuses anything else, or a newer format, without touching it.
Database openCaseFile(const Path& path);

/// Throws if the file is anything but a case, which must then not be replaced.
void refuseUnlessCase(const Path& path);

/// As `openCaseFile`, but a missing or empty file becomes an empty case.
Database openOrCreateCaseFile(const Path& path);

Database createCaseInMemory();

} // namespace faultline
