#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace faultline::inline base {
namespace {

template<typename Number, typename... Base>
std::optional<Number> parseWhole(std::string_view text, Base... base)
{
    Number value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    if (error != std::errc() || stop != text.data() + text.size())
        return std::nullopt;
    return value;
}

/// The digits on both sides of a decimal point.
struct Mantissa {
    std::string_view whole;
    std::string_view fraction;

    std::int64_t size() const { return std::ssize(whole) + std::ssize(fraction); }

    int digit(std::int64_t place) const
    {
        const auto at = static_cast<std::size_t>(place);
        if (place < 0 || place >= size())
            return 0;
        return (at < whole.size() ? whole[at] : fraction[at - whole.size()]) - '0';
    }

    std::optional<std::int64_t> roundedAfter(std::int64_t digits) const
    {
        std::int64_t value = 0;
        for (std::int64_t place = 0; place < digits; ++place) {
            if (value >= INT64_MAX / 10)
                return std::nullopt;
            value = value * 10 + digit(place);
        }

        bool breaksTie = value % 2 != 0;
        for (std::int64_t place = std::max<std::int64_t>(digits + 1, 0); place < size(); ++place)
            breaksTie |= digit(place) != 0;
        return value + (digit(digits) > 5 || (digit(digits) == 5 && breaksTie) ? 1 : 0);
    }
};

/// The usual case, in one pass: no sign, no exponent, nothing to round, and too short to overflow.
std::optional<std::int64_t> parsePlainScaled(std::string_view text, int power)
{
    std::uint64_t value = 0;
    std::size_t point = text.size();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at]))
            value = value * 10 + static_cast<std::uint64_t>(text[at] - '0');
        else if (text[at] == '.' && point == text.size())
            point = at;
        else
            return std::nullopt;
    }

    constexpr std::size_t safeDigits = 19;
    const std::ptrdiff_t zeros = power - std::ssize(text.substr(std::min(point + 1, text.size())));
    if (point == 0 || zeros < 0 || point + static_cast<std::size_t>(power) > safeDigits)
        return std::nullopt;

    for (std::ptrdiff_t zero = 0; zero < zeros; ++zero)
        value *= 10;
    return value <= INT64_MAX ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
}

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

bool takeAnyOf(std::string_view& text, char one, char other)
{
    const bool isThere = text.starts_with(one) || text.starts_with(other);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

} // namespace

std::optional<std::int64_t> parseScaled(std::string_view text, int power)
{
    if (const std::optional<std::int64_t> plain = parsePlainScaled(text, power))
        return plain;

    constexpr int largestExponent = 400;
    const int sign = text.starts_with('-') ? -1 : 1;
    takeAnyOf(text, '-', '+');

    Mantissa mantissa{takeDigits(text)};
    if (takeAnyOf(text, '.', '.'))
        mantissa.fraction = takeDigits(text);

    std::optional<int> exponent = text.empty() ? std::optional(0) : std::nullopt;
    if (takeAnyOf(text, 'e', 'E'))
        exponent = parseWhole<int>(text.substr(text.starts_with('+') ? 1 : 0));
    if (mantissa.size() == 0 || !exponent || *exponent > largestExponent)
        return std::nullopt;

    const auto value = mantissa.roundedAfter(std::ssize(mantissa.whole) + *exponent + power);
    return value ? std::optional(*value * sign) : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    return parseWhole<std::int64_t>(text);
}

std::optional<double> parseReal(std::string_view text)
{
    return parseWhole<double>(text);
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text)
{
    if (text.starts_with("0x") || text.starts_with("0X"))
        return parseWhole<std::uint64_t>(text.substr(2), 16);
    return parseWhole<std::uint64_t>(text);
}

std::string hexText(std::uint64_t value)
{
    return fmt::format("{:#x}", value);
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& character : lower) {
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    }
    return lower;
}

std::string upperCase(std::string_view text)
{
    std::string upper(text);
    for (char& character : upper) {
        if (character >= 'a' && character <= 'z')
            character = static_cast<char>(character - 'a' + 'A');
    }
    return upper;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

} // namespace faultline::inline base
