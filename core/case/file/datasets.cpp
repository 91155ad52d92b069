#include "core/case/file/datasets.h"

#include <algorithm>

namespace faultline::inline cases {

std::vector<Column> datasetColumns(const Case& source, const std::string& kind)
{
    std::vector<Column> columns;
    const DatasetSchema* previous = nullptr;
    const std::vector<StoredDataset> datasets = source.datasets(kind);
    for (const StoredDataset& dataset : datasets) {
        if (dataset.schema.get() == previous)
            continue;
        previous = dataset.schema.get();
        for (const Column& column : dataset.schema->columns) {
            if (std::ranges::count(columns, column.key, &Column::key) == 0)
                columns.push_back(column);
        }
    }
    return columns;
}

void forEachDatasetRow(const Case& source, const std::string& kind, const std::vector<Column>& columns,
                       const DatasetRowVisitor& visit)
{
    for (const StoredDataset& dataset : source.datasets(kind)) {
        // For each wanted column, its place among the stored ones; past them if it is not there.
        const std::vector<Column>& stored = dataset.schema->columns;
        std::vector<std::size_t> places;
        for (const Column& column : columns)
            places.push_back(
                static_cast<std::size_t>(std::ranges::find(stored, column.key, &Column::key) - stored.begin()));

        for (std::int64_t block = 0; block < dataset.blockCount; ++block) {
            for (std::vector<Cell>& row : source.datasetRows(dataset, block)) {
                std::vector<Cell> cells;
                for (const std::size_t place : places)
                    cells.push_back(place < row.size() ? std::move(row[place]) : Cell());
                visit(dataset.source, std::move(cells));
            }
        }
    }
}

Table readDataset(const Case& source, const std::string& kind)
{
    Table table{datasetColumns(source, kind)};
    forEachDatasetRow(source, kind, table.columns,
                      [&](CaptureId, std::vector<Cell> cells) { table.rows.push_back({std::move(cells)}); });
    return table;
}

Table datasetTable(const Case& source)
{
    Table table{{{"source", msg("Source"), ColumnType::Identifier},
                 {"kind", msg("Kind")},
                 {"rows", msg("Rows"), ColumnType::Count}}};
    for (const std::string& kind : source.datasetKinds()) {
        for (const StoredDataset& dataset : source.datasets(kind))
            table.rows.push_back({{std::int64_t{dataset.source}, kind, dataset.rowCount}});
    }
    return table;
}

} // namespace faultline::inline cases
