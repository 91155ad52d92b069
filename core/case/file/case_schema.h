#pragma once

#include "core/base/sqlite/sqlite.h"

#include <filesystem>
#include <string_view>

namespace faultline {

constexpr int caseFormatVersion = 1;

/// Whether a file that starts with these bytes (100 suffice) is a SQLite database, or a case.
bool isSqliteHeader(std::string_view head);
bool isCaseHeader(std::string_view head);

/// Opens a case, and refuses anything else, or a newer format, without touching it.
Database openCaseFile(const std::filesystem::path& path);

/// Throws if the file is anything but a case, which must then not be replaced.
void refuseUnlessCase(const std::filesystem::path& path);

/// As `openCaseFile`, but a missing or empty file becomes an empty case.
Database openOrCreateCaseFile(const std::filesystem::path& path);

Database createCaseInMemory();

} // namespace faultline
