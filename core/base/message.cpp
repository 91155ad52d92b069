#include "core/base/message.h"

#include <span>

namespace faultline::inline base {
namespace {

/// Halves the list, so that a long one does not nest deeply.
Message joinedHalves(std::span<const Message> parts, std::string_view separator)
{
    if (parts.size() == 1)
        return parts.front();

    const std::size_t half = parts.size() / 2;
    const Message left = joinedHalves(parts.first(half), separator);
    const Message right = joinedHalves(parts.subspan(half), separator);
    if (separator == " ")
        return msg("%1 %2").with(left, right);

    const bool isPunctuation = separator == msgid(", ") || separator == msgid("; ");
    return Message{.pattern = "%1%2%3"}.with(left, isPunctuation ? translatable(separator) : verbatim(separator),
                                             right);
}

/// U+3000 to U+9FFF, and full-width signs. Each takes three bytes.
bool startsChinese(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.empty() ? '\0' : text.front());
    return (lead >= 0xe3 && lead <= 0xe9) || lead == 0xef;
}

bool endsChinese(std::string_view text)
{
    return text.size() >= 3 && startsChinese(text.substr(text.size() - 3));
}

/// Chinese templates have blanks around a place in case a Latin word goes there. Between Chinese ones, they go.
void appendPiece(std::string& text, std::string_view piece)
{
    if (text.ends_with(' ') && endsChinese(std::string_view(text).substr(0, text.size() - 1)) && startsChinese(piece))
        text.pop_back();
    else if (piece.starts_with(' ') && endsChinese(text) && startsChinese(piece.substr(1)))
        piece.remove_prefix(1);
    text += piece;
}

} // namespace

std::string Message::english() const
{
    return render([](const std::string& text) { return text; });
}

std::string Message::render(const Translator& translate) const
{
    if (isVerbatim)
        return pattern;

    const std::string text = translate(pattern);
    std::string result;
    const auto append = [&](std::string_view piece) {
        if (text == pattern)
            result += piece;
        else
            appendPiece(result, piece);
    };

    std::size_t start = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isPlace = text[i] == '%' && text[i + 1] >= '1' && text[i + 1] <= '9';
        const auto place = static_cast<std::size_t>(text[i + 1] - '1');
        if (isPlace && place < arguments.size()) {
            append(std::string_view(text).substr(start, i - start));
            append(arguments[place].render(translate));
            start = ++i + 1;
        }
    }
    append(std::string_view(text).substr(start));
    return result;
}

Message msg(const char* pattern)
{
    return {.pattern = pattern};
}

Message verbatim(std::string_view text)
{
    return {.pattern = std::string(text), .isVerbatim = true};
}

Message translatable(std::string_view text)
{
    return {.pattern = std::string(text)};
}

Message counted(std::size_t count, const Message& one, const Message& many)
{
    return (count == 1 ? one : many).with(count);
}

Message joined(const std::vector<Message>& parts, std::string_view separator)
{
    return parts.empty() ? Message() : joinedHalves(parts, separator);
}

} // namespace faultline::inline base
