#pragma once

#include "core/base/time.h"
#include "importers/profile/database/vendor_table.h"

#include <sqlite3.h>

#include <cmath>
#include <exception>
#include <functional>
#include <initializer_list>

namespace faultline::importers {

/// One column of a scan, and its value in the current row. A column that the file lacks is always unknown.
class Field {
public:
    Field() = default;

    Field(sqlite3_value** const& row, std::size_t position) : m_row(&row), m_position(position) {}

    bool exists() const { return m_row != nullptr; }

    /// Among the columns that its scan has asked for.
    std::size_t position() const { return m_position; }

    /// Also from TEXT, which is how `PYTORCH_API` stores its times.
    [[gnu::always_inline]] std::optional<std::int64_t> integer() const
    {
        // Inline, since returning an optional from a call costs more than reading the value.
        const int type = exists() ? sqlite3_value_type(value()) : SQLITE_NULL;
        if (type == SQLITE_INTEGER)
            return sqlite3_value_int64(value());
        std::int64_t converted = 0;
        if (type == SQLITE_NULL || !convertToInteger(type, converted))
            return std::nullopt;
        return converted;
    }

    /// An integer, unless it is one of the vendor's spellings of "none".
    [[gnu::always_inline]] std::optional<std::int64_t> known() const
    {
        const std::int64_t number = integer().value_or(-1);
        if (number == -1 || number == std::int64_t{UINT32_MAX} || number == INT64_MAX)
            return std::nullopt;
        return number;
    }

    [[gnu::always_inline]] std::optional<Nanos> time() const
    {
        const Nanos moment = integer().value_or(-1);
        if (moment < 0 || moment > latestTime)
            return std::nullopt;
        return moment;
    }

    [[gnu::always_inline]] std::optional<double> real() const
    {
        const int type = exists() ? sqlite3_value_type(value()) : SQLITE_NULL;
        if (type == SQLITE_NULL)
            return std::nullopt;
        const double number = type == SQLITE_TEXT ? realOfText() : sqlite3_value_double(value());
        if (!std::isfinite(number))
            return std::nullopt;
        return number;
    }

    std::optional<std::string_view> text() const;
    bool holdsText() const;

private:
    sqlite3_value* value() const { return (*m_row)[m_position]; }

    bool convertToInteger(int type, std::int64_t& number) const;
    double realOfText() const;

    sqlite3_value** const* m_row = nullptr;
    std::size_t m_position = 0;
};

/// Reads one piece of a table by column name, and counts what it has to leave out.
/// Names match without regard to case and underscores, since early schemas use snake_case.
class TableScan {
public:
    TableScan(VendorTable& table, std::size_t piece);
    TableScan(const TableScan&) = delete;
    TableScan& operator=(const TableScan&) = delete;

    std::size_t piece() const { return m_piece; }

    /// Counted from 1, as if all earlier pieces were full.
    std::int64_t rowNumber() const { return m_rowsBefore + m_outcome.rowCount; }

    /// Ask for all columns before the first row.
    Field column(std::string_view name);

    /// Without this column the table is skipped.
    Field require(std::string_view name);

    /// Columns that are understood, but add nothing.
    void ignore(std::initializer_list<std::string_view> names);

    /// Calls `visit` for each row, in the order of the table. It may throw.
    void forEachRow(const std::function<void()>& visit);

    /// Counts the current row as left out.
    void skip(const Message& reason) { m_outcome.skip(reason, m_outcome.rowCount); }

    /// The row's span; otherwise nothing, and the row is skipped.
    [[gnu::always_inline]] std::optional<TimeRange> timeSpan(const Field& start, const Field& end)
    {
        const TimeRange span{start.time().value_or(-1), end.time().value_or(-1)};
        if (span.begin < 0 || span.end < span.begin || span.length() > longestSlice) {
            skipSpan(span);
            return std::nullopt;
        }
        if (span.begin == 0 && m_table.file().zeroIsUnknownIn(m_table.name(), m_selected[start.position()])) {
            skip(msg("the start is 0, which means that it was not recorded"));
            return std::nullopt;
        }
        return span;
    }

private:
    static void takeRow(sqlite3_context* call, int count, sqlite3_value** values);

    std::optional<std::string> takeColumn(std::string_view name);
    void reportColumns() const;
    void skipSpan(TimeRange span);

    VendorTable& m_table;
    std::size_t m_piece;
    std::int64_t m_rowsBefore;
    std::vector<std::string> m_unclaimed;
    std::vector<std::string> m_selected;
    std::vector<std::string> m_missing;
    sqlite3_value** m_row = nullptr;
    const std::function<void()>* m_visit = nullptr;
    std::exception_ptr m_error;
    PieceOutcome m_outcome;
};

/// Calls `read` with each piece in turn, on this thread. For tables that are small.
void readWholeTable(VendorDb& file, const std::string& name, const std::function<void(TableScan&)>& read);

} // namespace faultline::importers
