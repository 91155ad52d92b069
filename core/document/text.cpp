#include "core/document/text.h"

#include <utility>

namespace faultline::document {

Span dim(Message words)
{
    return {.words = std::move(words), .style = Span::Style::Dim};
}

Span linkTo(Location location, Message words)
{
    return {.words = std::move(words), .link = std::move(location)};
}

Span onlyIn(Medium medium, Message words)
{
    return {.words = std::move(words), .only = medium};
}

Span button(Message words, Location location)
{
    return {.words = std::move(words), .link = std::move(location), .only = Medium::Window};
}

Span button(Message words, Action action)
{
    return {.words = std::move(words), .action = std::move(action), .only = Medium::Window};
}

Text::Text(Message words)
{
    add({.words = std::move(words)});
}

Message Text::wordsIn(Medium medium) const
{
    std::vector<Message> shown;
    for (const Span& span : spans) {
        if (span.isShownIn(medium) && !span.words.empty())
            shown.push_back(span.words);
    }
    return shown.empty() ? Message() : joined(shown, "");
}

} // namespace faultline::document
