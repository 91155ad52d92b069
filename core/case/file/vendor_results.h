#pragma once

#include "core/base/bytes.h"
#include "core/base/table.h"
#include "core/case/blocks/dataset.h"
#include "core/case/blocks/encoded_capture.h"
#include "core/case/file/case.h"

namespace faultline::inline cases {

/// A table that the vendor's tools computed. Each is a dataset.
enum class ResultKind : std::uint8_t {
    Steps,
    CollectiveTimes,
    Bandwidths,
    Links,
    Groups,
    KernelTypes,
    ApiCalls,
    Operators,
    L2Cache,
    StaticMemory,
};

struct ResultSchema {
    ResultKind kind = ResultKind::Steps;
    std::string name; ///< The kind of its dataset.
    Message title;
    std::vector<Column> columns; ///< `rank` comes first.
};

const std::vector<ResultSchema>& resultSchemas();
const ResultSchema& schemaOf(ResultKind kind);

/// Collects the result tables of one source.
class ResultWriter {
public:
    bool has(ResultKind kind) const { return m_tables.contains(kind); }

    bool isEmpty() const { return m_tables.empty(); }

    /// A row that repeats the one before it is dropped if `isDistinct` is set.
    void add(ResultKind kind, const std::vector<Cell>& cells, bool isDistinct = false);

    /// The rows so far.
    Table table(ResultKind kind) const;

    std::vector<EncodedDataset> encode() const;

private:
    std::map<ResultKind, DatasetBuilder> m_tables;
    std::map<ResultKind, std::vector<Cell>> m_lastRows; ///< Of those that were added with `isDistinct`.
};

/// The rows of all sources, each with a further cell: `capture`.
Table readResults(const Case& source, ResultKind kind);

/// The kinds of which the case has rows.
std::vector<ResultKind> resultKindsIn(const Case& source);

} // namespace faultline::inline cases
