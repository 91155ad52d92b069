#pragma once

#include "core/base/time.h"
#include "importers/lanes/skip_counter.h"

#include <cfloat>
#include <functional>
#include <optional>

namespace faultline::importers {

/// A column's name without regard to case, blanks and punctuation: "Start Time(us)" is "starttimeus".
std::string columnKey(std::string_view name);

/// What a file's numbers show. With `Either`, a lone point or comma never stands between thousands.
enum class DecimalMark : std::uint8_t { Point, Comma, Either };

/// The mark in a number that can be read in one way only, such as "0,5" but not "1,234".
std::optional<DecimalMark> decimalMarkIn(std::string_view cell);

/// Rows of text under a header, from a CSV file, a database or JSON.
class TextRows {
public:
    /// A column's place; nothing if the table lacks it, and then each of its cells is unknown.
    using Place = std::optional<std::size_t>;

    /// Gives the cells of the next row; false after the last.
    using Reader = std::function<bool(std::vector<std::string>& cells)>;

    TextRows(std::vector<std::string> header, Reader reader, std::int64_t headerRow = 0,
             DecimalMark decimalMark = DecimalMark::Point);

    const std::vector<std::string>& header() const { return m_header; }

    /// The first of these keys, separated by blanks, that the header has.
    Place column(std::string_view keys) const;

    /// Passes over empty rows, and skips those that have more cells than the header.
    bool next();

    /// Trimmed; nothing for an empty cell or `N/A`.
    std::optional<std::string_view> text(Place place) const;

    /// Nothing for the vendor's "none", or if the cell is no whole number.
    std::optional<std::int64_t> id(Place place) const;

    /// A cell that holds something else, or a number further from 0 than `largest`, is unknown and is counted.
    std::optional<double> real(Place place, double largest = DBL_MAX);
    std::optional<std::int64_t> scaled(Place place, int power, std::int64_t largest = INT64_MAX);

    /// From microseconds. Throws if a spreadsheet rounded it, as in 1.7E+15.
    std::optional<Nanos> time(Place place);

    std::int64_t rowNumber() const { return m_row; }

    void skip(const Message& reason) { m_skipped.add(reason, m_row); }

    /// For rows that only later ones have shown to be useless.
    void skipEarlier(const Message& reason, std::int64_t firstRow, std::int64_t count)
    {
        m_skipped.add(reason, firstRow, count);
    }

    void reportSkipped(const std::string& file, ImportReport& report) const;

private:
    std::optional<std::string_view> numberText(Place place) const;
    void noteTooLarge(Place place);
    void noteInvalid(Place place, const Message& reason = msg("they are not numbers, such as \"%1\" under %2"));

    std::vector<std::string> m_header;
    std::vector<std::string> m_keys;
    Reader m_reader;
    std::int64_t m_row;
    DecimalMark m_decimalMark;
    std::vector<std::string> m_cells;
    mutable std::string m_number;
    SkipCounter m_skipped;
    SkipCounter m_invalid;
};

} // namespace faultline::importers
