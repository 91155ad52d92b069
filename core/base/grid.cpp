#include "core/base/grid.h"

#include <algorithm>

namespace faultline::inline base {

namespace {

std::vector<std::size_t> columnsWithValues(const Table& table, const std::vector<std::string_view>& keys)
{
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if ((keys.empty() || std::ranges::count(keys, table.columns[column].key) > 0) && !table.isColumnEmpty(column))
            columns.push_back(column);
    }
    std::ranges::stable_sort(columns, {},
                             [&](std::size_t column) { return std::ranges::find(keys, table.columns[column].key); });
    return columns;
}

} // namespace

bool Grid::isWellFormed() const
{
    return isNumeric.size() == titles.size() &&
           std::ranges::all_of(rows, [this](const auto& row) { return row.size() == titles.size(); });
}

Grid gridOf(const Table& table, const std::vector<std::string_view>& keys)
{
    Grid grid{.notes = table.notes};
    grid.rows.resize(table.rows.size());
    for (const std::size_t column : columnsWithValues(table, keys)) {
        bool hasNumbers = false;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Cell& cell = table.rows[row].cells[column];
            grid.rows[row].push_back(readable(cell, table.columns[column].type));
            hasNumbers |= std::holds_alternative<std::int64_t>(cell) || std::holds_alternative<double>(cell);
        }
        grid.titles.push_back(table.columns[column].title);
        grid.isNumeric.push_back(hasNumbers);
    }
    return grid;
}

} // namespace faultline::inline base
