#pragma once

#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"

#include <string_view>

namespace faultline::inline cases {

constexpr int caseFormatVersion = 2;

/// Whether a file that starts with these bytes (100 suffice) is a SQLite database, or a case.
bool isSqliteHeader(std::string_view head);
bool isCaseHeader(std::string_view head);

/// A case of an earlier format is upgraded by its first writer. A reader leaves the file as it is, and sees it as if it
/// had been upgraded; with `ReadNotes`, only its notes.
enum class CaseUse : std::uint8_t { Read, ReadNotes, Write };

/// Opens a case, and refuses anything else, or a newer format, without touching it.
Database openCaseFile(const Path& path, CaseUse use);

/// Whether the file itself has the current format.
bool hasCurrentFormat(const Database& caseFile);

/// Throws if the file is anything but a case, which must then not be replaced.
void refuseUnlessCase(const Path& path);

/// As `openCaseFile` for writing, but a missing or empty file becomes an empty case.
Database openOrCreateCaseFile(const Path& path);

Database createCaseInMemory();

} // namespace faultline::inline cases
