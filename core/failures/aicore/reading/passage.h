#pragma once

#include "core/case/logs/line_prefixes.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::failures {

/// A few neighbouring lines of a log, as one text without any blanks or line breaks.
///
/// Terminals and bug trackers break lines anywhere, even inside a number, and some drop the blank at the break.
/// Patterns that match the *tight* text are indifferent to all that. Positions are offsets into the tight text.
class Passage {
public:
    struct Line {
        std::int64_t number = 0;
        std::string text;
        std::size_t begin = 0;
        std::string host; ///< This and the next are as in `BareLine`.
        std::string speaker;
    };

    /// A line with `\n` escapes, as in JSON or a Python repr, becomes several of one number.
    void addLine(std::int64_t number, std::string_view text, const LinePrefixes& prefixes = LinePrefixes());

    const std::string& tight() const { return m_tight; }

    const std::vector<Line>& lines() const { return m_lines; }

    std::size_t lineIndexAt(std::size_t position) const;

    /// Where the line that holds `position` ends.
    std::size_t endOfLineAt(std::size_t position) const;

    /// A stretch with its blanks again, and its line breaks undone.
    std::string spaced(std::size_t begin, std::size_t end) const;

private:
    void addCleanLine(std::int64_t number, std::string_view text, const BareLine& bare);
    bool isBrokenMidWord(std::size_t line) const;

    std::vector<Line> m_lines;
    std::string m_tight;
    std::vector<std::uint32_t> m_columns; ///< Where each tight character stands in its line.
};

} // namespace faultline::failures
