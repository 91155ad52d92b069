#pragma once

#include "core/base/ids.h"
#include "core/base/message.h"
#include "core/base/time.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace faultline::inline base {

/// The cell of a list is text with commas between the items; JSON shows it as an array.
enum class ColumnType : std::uint8_t {
    Text,
    Identifier,
    Count,
    Duration,
    Timestamp,
    Bytes,
    Real,
    IntegerList,
    TextList,
    Share,  ///< From 0 to 1; shown in per cent.
    Change, ///< A difference of durations; shown with its sign.
    Flag    ///< 0 or 1; JSON shows it as a boolean.
};

struct Column {
    std::string key; ///< For JSON, CSV and SQL; scripts rely on it.
    Message title;
    ColumnType type = ColumnType::Text;
    Message definition; ///< Shown when the pointer rests on the title. It may be empty.
};

/// `std::monostate` is "not known".
using Cell = std::variant<std::monostate, std::int64_t, double, std::string, Message>;

/// A stretch of raw time, and whose clock it was read from, if that is known.
struct ClockedRange {
    TimeRange time;
    std::optional<CaptureId> capture;

    bool operator==(const ClockedRange&) const = default;
};

struct TableRow {
    std::vector<Cell> cells;
    std::optional<SliceId> slice;     ///< Where "Show in Timeline" leads.
    std::optional<ClockedRange> time; ///< Where it leads if there is no slice.
    bool isTotals = false;            ///< Sums up the other rows, and stays above them.
};

/// What every analysis returns, and what the window and each output format can show.
struct Table {
    std::vector<Column> columns;
    std::vector<TableRow> rows;
    std::vector<Message> notes; ///< What a reader must know: where figures come from, and what is left out.

    /// The cell of `row` in the column with this key, which must exist.
    const Cell& at(std::size_t row, std::string_view key) const;
    bool isColumnEmpty(std::size_t column) const;

    /// Nothing unless that cell is an integer.
    std::optional<std::int64_t> integerAt(std::size_t row, std::string_view key) const;

    /// Cuts off the rows past `count`, and says so in a note. 0 keeps all.
    void keepFirst(std::size_t count);

    /// Only the columns that pass the test and have any value.
    Table withColumns(const std::function<bool(const Column&)>& isWanted) const;
    /// With the columns that have these keys first, in this order.
    Table withColumnsFirst(const std::vector<std::string>& keys) const;
};

template<typename T>
Cell cellOf(const std::optional<T>& value)
{
    return value ? Cell(*value) : Cell();
}

inline Cell cellUnlessEmpty(const std::string& text)
{
    return text.empty() ? Cell() : Cell(text);
}

inline Cell countCell(std::size_t count)
{
    return static_cast<std::int64_t>(count);
}

inline Cell flagCell(bool isSet)
{
    return std::int64_t{isSet ? 1 : 0};
}

/// Unknown if there is nothing to divide by.
inline Cell ratioCell(std::int64_t part, std::int64_t whole)
{
    return whole > 0 ? Cell(static_cast<double>(part) / static_cast<double>(whole)) : Cell();
}

/// Every digit and no unit, for scripts and the clipboard. Empty if not known.
std::string exactText(const Cell& cell);

/// Rounded and with a unit, for reading. A dash if not known.
Message readable(const Cell& cell, ColumnType type);

} // namespace faultline::inline base
