#include "widgets/charts/table_bars.h"

#include "widgets/parts/qt_text.h"

namespace faultline {

namespace {

QString cellString(const Cell& cell, ColumnType type)
{
    constexpr qsizetype longest = 160;
    return toQString(readable(cell, type)).left(longest);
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

BoxChart::Painter tableBars(const Table& table, const std::vector<std::string>& nameKeys,
                            const std::string& durationKey, std::size_t count)
{
    Table top{
        table.columns,
        {table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(std::min(count, table.rows.size()))}};
    const ColumnType type = std::ranges::find(top.columns, durationKey, &Column::key)->type;
    return [top = std::move(top), nameKeys, durationKey, type](const Theme& theme) {
        BoxPicture picture{.x = {ChartAxis::Duration}, .y = {.isReversed = true}, .allowsLabelsOutside = true};
        picture.tooltip = [top](std::size_t row) { return describeRow(top, row); };
        for (std::size_t row = 0; row < top.rows.size(); ++row) {
            const auto time = static_cast<double>(top.integerAt(row, durationKey).value_or(0));
            const QRgb colour = type != ColumnType::Change ? theme.sliceColours[0]
                                : time > 0                 ? theme.exposedCommunication
                                                           : theme.computing;
            picture.y.labels << nameOfRow(top, row, nameKeys);
            picture.boxes.push_back(
                {BoxPicture::bar(static_cast<double>(row), std::min(0.0, time), std::max(0.0, time)), colour, row,
                 cellString(top.at(row, durationKey), type)});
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

} // namespace faultline
