#include "core/base/csv.h"

#include <csv.h>

#include <algorithm>

namespace faultline::inline base {
namespace {

std::string csvField(const Cell& cell)
{
    std::string text = spreadsheetText(cell);
    if (text.find_first_of(",\"\r\n") == std::string::npos)
        return text;

    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

} // namespace

std::string spreadsheetText(const Cell& cell)
{
    const std::string text = exactText(cell);
    const bool isText = std::holds_alternative<std::string>(cell) || std::holds_alternative<Message>(cell);
    return isText && text.find_first_of("=+-@\t\r") == 0 ? "'" + text : text;
}

std::string csvHeader(const std::vector<Column>& columns)
{
    std::vector<Cell> keys;
    std::ranges::transform(columns, std::back_inserter(keys), &Column::key);
    return csvLine(keys);
}

std::string csvLine(const std::vector<Cell>& cells)
{
    std::string line;
    for (const Cell& cell : cells)
        line.append(&cell == cells.data() ? "" : ",").append(csvField(cell));
    return line + '\n';
}

} // namespace faultline::inline base
