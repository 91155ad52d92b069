#include "core/base/table.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace faultline::inline base {

const Cell& Table::at(std::size_t row, std::string_view key) const
{
    const auto column = std::ranges::find(columns, key, &Column::key);
    return rows.at(row).cells.at(static_cast<std::size_t>(column - columns.begin()));
}

std::optional<std::int64_t> Table::integerAt(std::size_t row, std::string_view key) const
{
    const auto* number = std::get_if<std::int64_t>(&at(row, key));
    return number ? std::optional(*number) : std::nullopt;
}

void Table::keepFirst(std::size_t count)
{
    if (count == 0 || rows.size() <= count)
        return;
    notes.push_back(msg("The first %1 of %2 rows are listed.")
                        .with(formatCount(static_cast<std::int64_t>(count)), formatCount(std::ssize(rows))));
    rows.resize(count);
}

bool Table::isColumnEmpty(std::size_t column) const
{
    return std::ranges::all_of(
        rows, [column](const TableRow& row) { return std::holds_alternative<std::monostate>(row.cells[column]); });
}

Table Table::withColumns(const std::function<bool(const Column&)>& isWanted) const
{
    Table narrow{.notes = notes};
    for (const TableRow& row : rows)
        narrow.rows.push_back({.slice = row.slice, .time = row.time, .isTotals = row.isTotals});

    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (!isWanted(columns[column]) || isColumnEmpty(column))
            continue;
        narrow.columns.push_back(columns[column]);
        for (std::size_t row = 0; row < rows.size(); ++row)
            narrow.rows[row].cells.push_back(rows[row].cells[column]);
    }
    return narrow;
}

Table Table::withColumnsFirst(const std::vector<std::string>& keys) const
{
    std::vector<std::size_t> order(columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t column) { return std::ranges::find(keys, columns[column].key); });

    Table sorted = *this;
    for (std::size_t place = 0; place < order.size(); ++place) {
        sorted.columns[place] = columns[order[place]];
        for (std::size_t row = 0; row < rows.size(); ++row)
            sorted.rows[row].cells[place] = rows[row].cells[order[place]];
    }
    return sorted;
}

std::string exactText(const Cell& cell)
{
    return std::visit(
        []<typename Value>(const Value& value) -> std::string {
            if constexpr (std::same_as<Value, std::monostate>)
                return {};
            else if constexpr (std::same_as<Value, Message>)
                return value.english();
            else
                return fmt::to_string(value);
        },
        cell);
}

namespace {

std::string formatCell(const Cell& cell, ColumnType type)
{
    if (std::holds_alternative<std::monostate>(cell))
        return "–";

    const auto* number = std::get_if<std::int64_t>(&cell);
    if (number && type == ColumnType::Count)
        return formatCount(*number);
    if (number && type == ColumnType::Duration)
        return formatDuration(*number);
    if (number && type == ColumnType::Change)
        return (*number > 0 ? "+" : "") + formatDuration(*number);
    if (const auto* share = std::get_if<double>(&cell); share && type == ColumnType::Share)
        return formatShare(*share);
    if (number && type == ColumnType::Bytes)
        return formatBytes(static_cast<double>(*number));
    if (const auto* real = std::get_if<double>(&cell); real && type == ColumnType::Real)
        return fmt::format("{:.6g}", *real);
    if (type == ColumnType::IntegerList && std::holds_alternative<std::string>(cell))
        return '[' + exactText(cell) + ']';
    return exactText(cell);
}

} // namespace

Message readable(const Cell& cell, ColumnType type)
{
    if (const auto* message = std::get_if<Message>(&cell))
        return message->pattern == "not_run" && !message->isVerbatim ? msg("not run") : *message;
    if (const auto* flag = std::get_if<std::int64_t>(&cell); flag && type == ColumnType::Flag)
        return *flag != 0 ? msg("yes") : msg("no");
    return verbatim(formatCell(cell, type));
}

} // namespace faultline::inline base
