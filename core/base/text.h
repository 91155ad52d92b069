#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// For `parseInteger`, which is inline since returning an optional from a call costs more than the parsing.
bool parseIntegerInto(std::string_view text, std::int64_t& value);

/// The whole text as a decimal number, or nothing.
inline std::optional<std::int64_t> parseInteger(std::string_view text)
{
    std::int64_t value = 0;
    return parseIntegerInto(text, value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseReal(std::string_view text);

/// A decimal number times 10 to the `power`, rounded half to even. No double is involved, so that microseconds since
/// the epoch keep their nanoseconds.
std::optional<std::int64_t> parseScaled(std::string_view text, int power);

/// The whole text as a decimal or `0x` number, or nothing.
std::optional<std::uint64_t> parseUnsigned(std::string_view text);

/// Lower-case, with `0x`.
std::string hexText(std::uint64_t value);

std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// Calls `visit` with each line, less its `\n`.
template<typename Visit>
void forEachLine(std::string_view text, const Visit& visit)
{
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        visit(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

inline bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

} // namespace faultline::inline base
