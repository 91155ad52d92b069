#pragma once

#include "core/base/path.h"
#include "core/case/file/case.h"
#include "tests/support/rooms.h"

#include <span>

namespace faultline {

/// A new, empty folder. It lasts until the next call.
Path freshFolder();

/// Several files in one input. Each is led by a mark and one byte, which chooses its name.
std::string asFile(std::size_t name, std::string_view content);
Path writeFiles(std::span<const char* const> names, std::string_view input);

/// Changed bytes of a database would test SQLite alone. So each line of the input changes a value instead: its first
/// bytes choose the table, column, row and kind of change. A compressed value is changed inside.
void editDatabase(const Path& path, std::string_view input);
std::vector<std::string> editSeeds(const Path& path);

/// Imports all under a folder into memory.
CasePointer importFolder(const Path& folder);

/// Reads every table, runs every analysis, and words a report.
void useCase(const CasePointer& source);

} // namespace faultline
