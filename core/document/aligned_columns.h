#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::document {

/// Lines up the cells of a table in a terminal. Columns only grow, so a long table can be written in batches.
class AlignedColumns {
public:
    explicit AlignedColumns(std::size_t count) : m_widths(count), m_isNumeric(count) {}

    /// The cells must be printable.
    void addRow(std::vector<std::string> cells);

    void alignRight(std::size_t column) { m_isNumeric.at(column) = true; }

    std::size_t pendingRows() const { return m_pending.size(); }

    /// Writes the rows that were added since the last time.
    void flush(std::ostream& out, std::string_view indent = {});

private:
    std::vector<std::size_t> m_widths;
    std::vector<bool> m_isNumeric;
    std::vector<std::vector<std::string>> m_pending;
};

} // namespace faultline::document
