#include "core/base/files/proto_text.h"

#include "core/base/result.h"
#include "core/base/text.h"

#include <utility>

namespace faultline::inline base {

namespace {

constexpr std::size_t deepestScope = 200;

/// Up to and including the closing quote.
std::size_t quotedLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && text[length] != '"')
        length += text[length] == '\\' ? 2 : 1;
    return std::min(length + 1, text.size());
}

} // namespace

bool ProtoTextReader::read(InputFile& file)
{
    constexpr std::size_t pieceSize = std::size_t{1} << 20;
    for (std::string_view lines = file.readLines(pieceSize); !lines.empty(); lines = file.readLines(pieceSize))
        forEachLine(lines, [this](std::string_view line) { addLine(line); });
    return m_scopes.empty();
}

/// Strings may hold braces, but never a line break.
void ProtoTextReader::addLine(std::string_view line)
{
    for (std::size_t length = 0; !(line = trimmed(line.substr(length))).empty() && line.front() != '#';) {
        const bool isValue = std::exchange(m_awaitsValue, line.front() == ':');
        length = 1;
        if (line.front() == '"') {
            length = quotedLength(line);
            onValue(m_field, line.substr(1, length - 2));
        } else if (line.front() == '{') {
            open();
        } else if (line.front() == '}' && !m_scopes.empty()) {
            m_scopes.pop_back();
        } else if (line.front() != ':' && line.front() != '}') {
            length = std::min(line.find_first_of(" \t:{}\""), line.size());
            if (isValue)
                onValue(m_field, line.substr(0, length));
            else
                m_field = line.substr(0, length);
        }
    }
}

void ProtoTextReader::open()
{
    if (m_scopes.size() == deepestScope)
        throw Error(msg("the graph nests deeper than the limit of %1.").with(deepestScope));
    m_scopes.push_back(m_field);
    onOpen();
}

} // namespace faultline::inline base
