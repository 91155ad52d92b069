#include "core/base/terminal_text.h"

#include <QList>
#include <QString>
#include <utf8proc.h>

#include <algorithm>

namespace faultline::inline base {

std::string printable(std::string_view text)
{
    std::string shown = withoutControls(text);
    std::ranges::replace_if(
        shown, [](char character) { return character == '\n' || character == '\r' || character == '\t'; }, ' ');
    return shown;
}

std::string withoutControls(std::string_view text)
{
    const auto isPlain = [](char character) { return character >= ' ' && character < '\x7f'; };
    if (std::ranges::all_of(text, isPlain))
        return std::string(text);

    QString shown = QString::fromUtf8(text.data(), std::ssize(text));
    for (QChar& character : shown) {
        const char16_t code = character.unicode();
        const bool turnsDirection = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        const bool isLayout = code == '\n' || code == '\r' || code == '\t';
        if (turnsDirection || (character.category() == QChar::Other_Control && !isLayout))
            character = ' ';
    }
    return shown.toStdString();
}

std::size_t displayWidth(std::string_view text)
{
    std::size_t width = 0;
    for (const uint code : QString::fromUtf8(text.data(), std::ssize(text)).toUcs4())
        width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
    return width;
}

std::string padded(const std::string& text, std::size_t width)
{
    return text + std::string(width - std::min(width - 1, displayWidth(text)), ' ');
}

} // namespace faultline::inline base
