#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// Text for people: an English template with places %1 to %9, and what goes into them.
/// It is rendered late, so that each reader gets it in their own language.
struct Message {
    using Translator = std::function<std::string(const std::string&)>;

    std::string pattern;
    std::vector<Message> arguments;
    bool isVerbatim = false; ///< Users' or vendors' text: never translated, never searched for places.

    /// Fills the places with messages, strings or integers.
    template<typename... Values>
    Message with(const Values&... values) const;

    std::string english() const;
    std::string render(const Translator& translate) const;

    bool empty() const { return pattern.empty(); }

    bool operator==(const Message&) const = default;
};

/// Marks a template for translation.
Message msg(const char* pattern);
Message verbatim(std::string_view text);

/// Marks a name for translation that scripts get as it is.
constexpr const char* msgid(const char* name)
{
    return name;
}

/// Of a `msgid`, or of a text in the knowledge tables.
Message translatable(std::string_view text);

/// `one` or `many`, with the count in %1.
Message counted(std::size_t count, const Message& one, const Message& many);
Message joined(const std::vector<Message>& parts, std::string_view separator);

template<typename... Values>
Message Message::with(const Values&... values) const
{
    const auto toMessage = []<typename Value>(const Value& value) {
        if constexpr (std::same_as<Value, Message>)
            return value;
        else if constexpr (std::integral<Value>)
            return verbatim(std::to_string(value));
        else
            return verbatim(std::string(value));
    };
    return {.pattern = pattern, .arguments = {toMessage(values)...}};
}

} // namespace faultline::inline base
