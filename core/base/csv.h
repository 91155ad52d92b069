#pragma once

#include "core/base/table.h"

namespace faultline::inline base {

/// The cell's exact text. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string spreadsheetText(const Cell& cell);

/// One line each, with its line end.
std::string csvHeader(const std::vector<Column>& columns);
std::string csvLine(const std::vector<Cell>& cells);

} // namespace faultline::inline base
