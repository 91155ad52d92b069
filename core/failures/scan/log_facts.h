#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/logs/log_record.h"
#include "core/failures/scan/record_budget.h"

namespace faultline::failures {

// From stored text to facts:
//
// 1. Each log is searched by itself, which gives its `LogContent`. The case caches that under the catalogue's hash, so
//    the search runs again when a signature is added, and otherwise only once, during the import.
// 2. The contents of a source are put together: processes are told apart, and records are grouped into faults.
// 3. Each fault gets what the import has read for it from dumps, kernel files and graphs.

/// Step 1, for a log that is in a case. `fresh` gets the result if it was not cached.
LogContent contentOfStoredLog(const Case& source, CaptureId owner, const BundleFile& file,
                              const CataloguePointer& catalogue, RecordBudget& budget, const Progress& progress,
                              std::optional<CachedScan>& fresh);

/// Step 2. The result has no files.
LogFacts factsOfContents(std::vector<LogContent> contents, const Progress& progress);

/// All steps, for each source of logs.
std::vector<LogFacts> readLogFacts(const Case& source, const CataloguePointer& catalogue, const Progress& progress);

} // namespace faultline::failures
