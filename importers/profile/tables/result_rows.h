#pragma once

#include "core/case/file/vendor_results.h"
#include "importers/input/text_rows.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

/// Which of the vendor's result tables has such a header, in a CSV file or a database.
std::optional<ResultKind> resultKindOf(const TextRows& rows);

/// Adds the rows in our units. `rank` serves where they name none. Totals over other rows are left out.
void readResultRows(TextRows& rows, ResultKind kind, MaybeId rank, ResultWriter& results);

} // namespace faultline::importers
