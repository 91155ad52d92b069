#pragma once

#include <re2/re2.h>

#include <concepts>
#include <string_view>
#include <utility>

namespace faultline::inline base {

inline re2::StringPiece pieceOf(std::string_view text)
{
    return {text.data(), text.size()};
}

/// The library's class, which here also takes a `std::string_view` as its text. In Debian 13 it does not by itself.
class RE2 : public re2::RE2 {
public:
    using re2::RE2::FullMatch;
    using re2::RE2::Match;
    using re2::RE2::PartialMatch;
    using re2::RE2::RE2;

    // NOLINTBEGIN(readability-identifier-naming): they are overloads of the library's functions.
    template<typename... Groups>
    static bool FullMatch(std::same_as<std::string_view> auto text, const re2::RE2& pattern, Groups&&... groups)
    {
        return re2::RE2::FullMatch(pieceOf(text), pattern, std::forward<Groups>(groups)...);
    }

    template<typename... Groups>
    static bool PartialMatch(std::same_as<std::string_view> auto text, const re2::RE2& pattern, Groups&&... groups)
    {
        return re2::RE2::PartialMatch(pieceOf(text), pattern, std::forward<Groups>(groups)...);
    }

    bool Match(std::same_as<std::string_view> auto text, std::size_t from, std::size_t to, Anchor anchor,
               re2::StringPiece* groups, int groupCount) const
    {
        return re2::RE2::Match(pieceOf(text), from, to, anchor, groups, groupCount);
    }

    // NOLINTEND(readability-identifier-naming)
};

} // namespace faultline::inline base
