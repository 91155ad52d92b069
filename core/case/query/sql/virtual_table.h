#pragma once

#include "core/base/sqlite/sqlite.h"
#include "core/base/table.h"

#include <functional>
#include <memory>

namespace faultline::inline cases {

/// What a query asks of a table. It only narrows the search: SQLite checks every row again.
struct Constraints {
    std::optional<std::int64_t> slice;      ///< The row's own slice; the start of a flow.
    std::optional<std::int64_t> otherSlice; ///< A slice's parent; the end of a flow.
    std::optional<std::int64_t> track;
    TimeRange starts = TimeRange::everything();
};

/// One pass over a table. A join starts it again for each outer row.
class RowCursor {
public:
    virtual ~RowCursor() = default;

    virtual void start(const Constraints& constraints) = 0;

    /// Moves to the next row, at first to the first; false after the last.
    virtual bool next() = 0;
    virtual Cell cell(int column) = 0;

    /// The same for a row under any constraints, and unique in the table: SQLite merges the sides of an OR by it.
    virtual std::int64_t identity() const = 0;
};

/// Which of the `Constraints` a column feeds.
enum class ColumnRole : std::uint8_t { Plain, Slice, OtherSlice, Track, Start };

struct VirtualColumn {
    std::string declaration;
    ColumnRole role = ColumnRole::Plain;
};

struct VirtualTable {
    std::string name;
    std::vector<VirtualColumn> columns;
    double expectedRows = 0;
    std::function<std::unique_ptr<RowCursor>()> openCursor;
};

/// Makes a read-only table visible to SQL.
void addVirtualTable(Database& database, VirtualTable table);

} // namespace faultline::inline cases
