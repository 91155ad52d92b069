#include "core/hosts/ssh/line_cutter.h"

#include <utility>

namespace faultline::hosts {

std::string LineCutter::add(std::string_view piece)
{
    constexpr std::size_t longestLine = 1 << 20;
    std::string lines;
    for (const char character : piece) {
        const bool endsLine = character == '\n' || character == '\r';
        if (!endsLine)
            m_rest += character;
        if ((endsLine && !m_rest.empty()) || m_rest.size() == longestLine)
            lines += std::exchange(m_rest, {}) + '\n';
    }
    return lines;
}

} // namespace faultline::hosts
