#pragma once

#include "core/base/table.h"
#include "core/case/file/case.h"

namespace faultline::inline cases {

Table sourceTable(const Case& source);
Table captureTable(const Case& source);

/// The logs, whose whole text the case holds, and the other evidence, of which it holds what bears on a fault.
Table storedFileTable(const Case& source);

/// The import report, errors first.
Table importReportTable(const Case& source);

/// The errors and warnings of the import report, each with its file.
std::vector<Message> importWarnings(const Case& source);

/// Ascending, without repeats.
std::vector<std::int64_t> ranksOf(const Case& source);

/// Whether the rank alone tells the captures apart.
bool hasDistinctRanks(const Case& source);

/// "2 captures, 8,298 slices over 157.3 ms"
Message describeCaptures(const Case& source);

} // namespace faultline::inline cases
