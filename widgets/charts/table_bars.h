#pragma once

#include "core/base/table.h"
#include "widgets/charts/box_chart.h"

namespace faultline::widgets {

/// Horizontal bars for the first rows of a table, whose places are the items. `nameKeys` are tried in turn.
BoxChart::Painter tableBars(const Table& table, const std::vector<std::string>& nameKeys, const std::string& valueKey,
                            std::size_t count);

/// The first of these cells that the row has.
QString nameOfRow(const Table& table, std::size_t row, const std::vector<std::string>& keys);

/// Each known cell with its title, line by line.
QString describeRow(const Table& table, std::size_t row);

} // namespace faultline::widgets
