#include "widgets/charts/table_bars.h"

#include "widgets/kit/qt_text.h"

#include <cmath>

namespace faultline::widgets {

namespace {

QString cellString(const Cell& cell, ColumnType type)
{
    constexpr qsizetype longest = 160;
    return toQString(readable(cell, type)).left(longest);
}

double lengthOfBar(const Cell& cell)
{
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return static_cast<double>(*integer);
    const auto* real = std::get_if<double>(&cell);
    return real && std::isfinite(*real) ? *real : 0;
}

QRgb colourOfBar(double length, ColumnType type, const Theme& theme)
{
    if (type != ColumnType::Change)
        return theme.sliceColours[0];
    return theme.tinted(length > 0 ? theme.slower : theme.good, 0.75F).rgb();
}

} // namespace

QString nameOfRow(const Table& table, std::size_t row, const std::vector<std::string>& keys)
{
    for (const std::string& key : keys) {
        if (std::ranges::count(table.columns, key, &Column::key) > 0 && table.at(row, key) != Cell())
            return cellString(table.at(row, key), ColumnType::Text);
    }
    return {};
}

BoxChart::Painter tableBars(const Table& table, const std::vector<std::string>& nameKeys, const std::string& valueKey,
                            std::size_t count)
{
    const auto column = std::ranges::find(table.columns, valueKey, &Column::key);
    if (column == table.columns.end())
        return {};

    const auto barCount = static_cast<std::ptrdiff_t>(std::min(count, table.rows.size()));
    Table top{.columns = table.columns, .rows = {table.rows.begin(), table.rows.begin() + barCount}};
    return [top = std::move(top), nameKeys, valueKey, type = column->type](const Theme& theme) {
        const bool isTime = type == ColumnType::Duration || type == ColumnType::Change;
        BoxPicture picture{.x = {isTime ? ChartAxis::Duration : ChartAxis::Number},
                           .y = {.isReversed = true},
                           .allowsLabelsOutside = true};
        if (type == ColumnType::Share || type == ColumnType::Bytes)
            picture.x.type = ChartAxis::Hidden;
        picture.tooltip = [top](std::size_t row) { return describeRow(top, row); };
        for (std::size_t row = 0; row < top.rows.size(); ++row) {
            const Cell& cell = top.at(row, valueKey);
            const double length = lengthOfBar(cell);
            picture.y.labels << nameOfRow(top, row, nameKeys);
            picture.boxes.push_back(
                {.area = BoxPicture::bar(static_cast<double>(row), std::min(0.0, length), std::max(0.0, length)),
                 .colour = colourOfBar(length, type, theme),
                 .item = row,
                 .label = cellString(cell, type)});
        }
        return picture;
    };
}

QString describeRow(const Table& table, std::size_t row)
{
    QStringList lines;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        const Cell& cell = table.rows.at(row).cells[index];
        if (cell != Cell() && column.key != "capture" && column.type != ColumnType::Timestamp)
            lines << toQString(column.title) + ": " + cellString(cell, column.type);
    }
    return lines.join('\n');
}

} // namespace faultline::widgets
