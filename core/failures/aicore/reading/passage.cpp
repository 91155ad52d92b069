#include "core/failures/aicore/reading/passage.h"

#include "core/base/text.h"
#include "core/case/logs/log_head.h"

#include <algorithm>

namespace faultline::failures {
namespace {

bool isBlank(char character)
{
    return static_cast<unsigned char>(character) <= ' ';
}

} // namespace

void Passage::addLine(std::int64_t number, std::string_view text, const LinePrefixes& prefixes)
{
    if (parseCannHead(text) && text.find_first_of("\\\r") >= text.size() - 1) {
        addCleanLine(number, text, {});
        return;
    }

    const BareLine bare = prefixes.strip(text);
    const std::string lines = withLineBreaks(bare.text);
    for (const std::string_view piece : split(lines, '\n'))
        addCleanLine(number, piece, bare);
}

void Passage::addCleanLine(std::int64_t number, std::string_view text, const BareLine& bare)
{
    const std::size_t begin = m_tight.size();
    for (std::uint32_t column = 0; column < text.size(); ++column) {
        if (!isBlank(text[column])) {
            m_tight += text[column];
            m_columns.push_back(column);
        }
    }
    if (m_tight.size() > begin)
        m_lines.push_back(
            {.number = number, .text = std::string(text), .begin = begin, .host = bare.host, .speaker = bare.speaker});
}

std::size_t Passage::lineIndexAt(std::size_t position) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(m_lines, position, {}, &Line::begin) - m_lines.begin()) -
           1;
}

std::size_t Passage::endOfLineAt(std::size_t position) const
{
    const std::size_t next = lineIndexAt(position) + 1;
    return next < m_lines.size() ? m_lines[next].begin : m_tight.size();
}

/// A terminal breaks at its full width. A shorter line ended at a blank, which may since have been dropped.
bool Passage::isBrokenMidWord(std::size_t line) const
{
    constexpr std::size_t reach = 4;
    const std::string& text = m_lines[line].text;
    const auto first = m_lines.begin() + static_cast<std::ptrdiff_t>(line - std::min(line, reach));
    const auto last = m_lines.begin() + static_cast<std::ptrdiff_t>(std::min(m_lines.size(), line + reach + 1));
    const bool isFullWidth =
        std::none_of(first, last, [&](const Line& other) { return other.text.size() > text.size(); });
    return isFullWidth && !isBlank(text.back()) && !isBlank(m_lines[line + 1].text.front());
}

std::string Passage::spaced(std::size_t begin, std::size_t end) const
{
    std::string text;
    while (begin < end) {
        const std::size_t line = lineIndexAt(begin);
        const std::size_t stop = std::min(end, endOfLineAt(begin));
        text.append(m_lines[line].text, m_columns[begin], m_columns[stop - 1] - m_columns[begin] + 1);
        if (stop < end && !isBrokenMidWord(line))
            text += ' ';
        begin = stop;
    }
    return text;
}

} // namespace faultline::failures
