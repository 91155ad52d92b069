#pragma once

#include "core/base/table.h"
#include "core/case/file/case.h"

#include <functional>

namespace faultline::inline cases {

/// The columns that any source gives this kind, in the order in which they first come.
std::vector<Column> datasetColumns(const Case& source, const std::string& kind);

using DatasetRowVisitor = std::function<void(CaptureId source, std::vector<Cell> cells)>;

/// Visits the rows that all sources store under this kind, one block in memory at a time. The cells are those of
/// `columns`, found by their keys; one that a source lacks is unknown.
void forEachDatasetRow(const Case& source, const std::string& kind, const std::vector<Column>& columns,
                       const DatasetRowVisitor& visit);

/// The same rows as a table, with all their columns.
Table readDataset(const Case& source, const std::string& kind);

/// One row for each dataset of each source: `source`, `kind` and `rows`.
Table datasetTable(const Case& source);

} // namespace faultline::inline cases
