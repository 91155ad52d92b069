#include "core/document/aligned_columns.h"

#include "core/base/terminal_text.h"

#include <algorithm>
#include <utility>

namespace faultline::document {

void AlignedColumns::addRow(std::vector<std::string> cells)
{
    constexpr std::size_t widestPadding = 80;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::size_t width = std::min(widestPadding, displayWidth(cells[column]));
        m_widths[column] = std::max(m_widths[column], width);
    }
    m_pending.push_back(std::move(cells));
}

void AlignedColumns::flush(std::ostream& out, std::string_view indent)
{
    for (const std::vector<std::string>& cells : std::exchange(m_pending, {})) {
        std::string line;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string& cell = cells[column];
            const std::string padding(m_widths[column] - std::min(m_widths[column], displayWidth(cell)), ' ');
            line += m_isNumeric[column] ? padding + cell : cell + padding;
            line += "  ";
        }
        out << indent << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

} // namespace faultline::document
