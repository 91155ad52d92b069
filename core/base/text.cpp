#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstring>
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

/// So many digits cannot overflow 64 bits without a sign.
constexpr std::size_t safeDigits = 19;

/// Appends the digits at the start of the text to `value`, and returns how many there are. A profile has hundreds of
/// millions of timestamps, so eight digits are taken at once: pairs are joined, then pairs of pairs, then the halves.
[[gnu::always_inline]] inline std::size_t appendDigits(std::string_view text, std::uint64_t& value)
{
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    std::size_t count = 0;
    for (std::uint64_t word = 0; count + sizeof word <= text.size(); count += sizeof word) {
        std::memcpy(&word, text.data() + count, sizeof word);
        word ^= eachByte * '0';
        if (((word | (word + eachByte * 6)) & eachByte * 0xf0) != 0)
            break;
        word = (word * 10 + (word >> 8)) & 0x00ff'00ff'00ff'00ff;
        word = (word * 100 + (word >> 16)) & 0x0000'ffff'0000'ffff;
        value = value * 100'000'000 + ((word * 10'000 + (word >> 32)) & UINT32_MAX);
    }
    for (; count < text.size() && isDigit(text[count]); ++count)
        value = value * 10 + static_cast<std::uint64_t>(text[count] - '0');
    return count;
}

/// The usual case, in one pass: no sign, no exponent, nothing to round, and too short to overflow. Otherwise -1.
std::int64_t parsePlainScaled(std::string_view text, int power)
{
    std::uint64_t value = 0;
    const std::size_t whole = appendDigits(text, value);
    const std::string_view fraction = text.substr(std::min(whole + 1, text.size()));
    if (whole == 0 || (whole < text.size() && text[whole] != '.') || appendDigits(fraction, value) != fraction.size())
        return -1;

    const std::ptrdiff_t zeros = power - std::ssize(fraction);
    if (zeros < 0 || whole + static_cast<std::size_t>(power) > safeDigits)
        return -1;

    for (std::ptrdiff_t zero = 0; zero < zeros; ++zero)
        value *= 10;
    return value <= INT64_MAX ? static_cast<std::int64_t>(value) : -1;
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
    if (const std::int64_t plain = parsePlainScaled(text, power); plain >= 0)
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

bool parseIntegerInto(std::string_view text, std::int64_t& value)
{
    std::uint64_t plain = 0;
    if (!text.empty() && text.size() <= safeDigits && appendDigits(text, plain) == text.size() && plain <= INT64_MAX) {
        value = static_cast<std::int64_t>(plain);
        return true;
    }
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size();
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
