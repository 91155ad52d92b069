#pragma once

#include "core/base/time.h"
#include "importers/profile/database/vendor_db.h"

#include <sqlite3.h>

#include <initializer_list>

namespace faultline::importers {

/// One column of a scan, and its value in the current row. A column that the file lacks is always unknown.
class Field {
public:
    Field() = default;

    Field(const std::vector<sqlite3_value*>& row, std::size_t position) : m_row(&row), m_position(position) {}

    bool exists() const { return m_row != nullptr; }

    /// Also from TEXT, which is how `PYTORCH_API` stores its times.
    [[gnu::always_inline]] std::optional<std::int64_t> integer() const
    {
        // Inline, since returning an optional from a call costs more than reading the value.
        const int type = exists() ? sqlite3_value_type(value()) : SQLITE_NULL;
        if (type == SQLITE_INTEGER)
            return sqlite3_value_int64(value());
        return type == SQLITE_NULL ? std::nullopt : convertedToInteger();
    }

    /// An integer, unless it is one of the vendor's spellings of "none".
    [[gnu::always_inline]] std::optional<std::int64_t> known() const
    {
        const std::int64_t number = integer().value_or(-1);
        if (number == -1 || number == std::int64_t{UINT32_MAX} || number == INT64_MAX)
            return std::nullopt;
        return number;
    }

    std::optional<Nanos> time() const
    {
        const Nanos moment = integer().value_or(-1);
        if (moment < 0 || moment > latestTime)
            return std::nullopt;
        return moment;
    }

    std::optional<double> real() const;
    std::optional<std::string_view> text() const;
    bool holdsText() const;

private:
    sqlite3_value* value() const { return (*m_row)[m_position]; }

    std::optional<std::int64_t> convertedToInteger() const;

    const std::vector<sqlite3_value*>* m_row = nullptr;
    std::size_t m_position = 0;
};

/// Reads one table by column name, and reports what it had to leave out. A table that is absent has no rows.
/// Names match without regard to case and underscores, since early schemas use snake_case.
class TableScan {
public:
    TableScan(VendorDb& file, std::string table);
    TableScan(const TableScan&) = delete;
    TableScan& operator=(const TableScan&) = delete;

    /// Ask for all columns before the first row.
    Field column(std::string_view name);

    /// Without this column the table is skipped.
    Field require(std::string_view name);

    /// Columns that are understood, but add nothing.
    void ignore(std::initializer_list<std::string_view> names);

    bool next();

    /// Counts the current row as left out.
    void skip(const Message& reason);

    /// The row's span; otherwise nothing, and the row is skipped.
    std::optional<TimeRange> timeSpan(const Field& start, const Field& end);

private:
    struct Skipped {
        Message reason;
        std::int64_t count = 0;
        std::int64_t firstRow = 0;
    };

    std::optional<std::string> takeColumn(std::string_view name);
    void begin();
    void finish(int status);

    VendorDb& m_file;
    std::string m_table;
    std::optional<Database> m_database;
    std::optional<Statement> m_statement;
    std::vector<std::string> m_unclaimed;
    std::vector<std::string> m_selected;
    std::vector<std::string> m_missing;
    std::vector<sqlite3_value*> m_row;
    std::int64_t m_rowCount = 0;
    std::vector<Skipped> m_skipped;
};

} // namespace faultline::importers
