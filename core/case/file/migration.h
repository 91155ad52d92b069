#pragma once

#include "core/base/sqlite/sqlite.h"
#include "core/case/file/case_schema.h"

namespace faultline::inline cases {

/// Brings a case of format 1 to the current format. No other code knows format 1.
///
/// For a writer it changes the file, in one transaction: after a kill or on a full disk, the file is as it was.
/// For a reader it puts the changed tables into memory, where they hide those of the file on this connection alone.
/// That needs neither the right to write nor room on the disk. Blocks of events and of text stay where they are.
void migrateCase(Database& caseFile, CaseUse use);

/// Settings change while a case is open, so a reader has no copy of them, and migrates each as it reads it.
std::string migratedSetting(const std::string& key, const std::string& value);

} // namespace faultline::inline cases
