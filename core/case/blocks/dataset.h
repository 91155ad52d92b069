#pragma once

#include "core/base/table.h"

#include <string>
#include <vector>

namespace faultline::inline cases {

/// A table that a source stores with its own schema. A new kind of data needs nothing else from the case.
struct DatasetSchema {
    std::string kind; ///< Lower-case letters, digits and `_`. It is the table's name in SQL.
    std::vector<Column> columns;

    /// Whether the kind and the keys are plain names, and no key comes twice.
    bool isWellFormed() const;
};

struct EncodedDataset {
    DatasetSchema schema;
    std::int64_t rowCount = 0;
    std::vector<std::string> frames; ///< One for each block of rows.
};

/// Collects rows, and compresses each block as soon as it is full. Secrets in texts are masked.
class DatasetBuilder {
public:
    /// Throws unless the schema is well formed.
    explicit DatasetBuilder(DatasetSchema schema);

    /// One cell for each column.
    void add(std::vector<Cell> cells);

    std::int64_t rowCount() const { return m_dataset.rowCount; }

    /// All rows so far.
    EncodedDataset encoded() const;

private:
    EncodedDataset m_dataset;
    std::vector<std::vector<Cell>> m_openRows;
};

/// The rows of one of a dataset's frames. Throws if it is damaged.
std::vector<std::vector<Cell>> decodeDatasetBlock(std::string_view frame, std::size_t columnCount);

} // namespace faultline::inline cases
