#include "core/base/files/foreign_names.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <vector>

namespace faultline::inline base {

namespace {

/// U+F000 plus an ASCII code, in UTF-8.
std::string standInFor(char character)
{
    return {'\xEF', static_cast<char>(0x80 | (character >> 6)), static_cast<char>(0x80 | (character & 0x3F))};
}

std::string escapedPart(std::string_view part)
{
    static const RE2 deviceName(R"((?is)(?:con|conin\$|conout\$|prn|aux|nul|com\d|lpt\d) *(?:\..*)?)", RE2::Latin1);
    constexpr std::string_view forbidden = R"(<>:"\|?*)";
    if (part == "." || part == "..")
        return std::string(part);

    const bool isDevice = RE2::FullMatch(part, deviceName);
    std::string escaped;
    for (std::size_t index = 0; index < part.size(); ++index) {
        const char character = part[index];
        const bool isForbidden =
            static_cast<unsigned char>(character) < ' ' || forbidden.find(character) != std::string_view::npos;
        const bool wouldBeDropped = index + 1 == part.size() && (character == '.' || character == ' ');
        if (isForbidden || wouldBeDropped || (isDevice && index == 0))
            escaped += standInFor(character);
        else
            escaped += character;
    }
    return escaped;
}

} // namespace

std::string escapedForWindows(std::string_view relative)
{
    std::vector<std::string> parts;
    for (const std::string_view part : split(relative, '/'))
        parts.push_back(escapedPart(part));
    return fmt::to_string(fmt::join(parts, "/"));
}

std::string unescapedFromWindows(std::string_view relative)
{
    constexpr std::size_t sizeOfStandIn = 3;
    std::string original;
    while (!relative.empty()) {
        const bool isStandIn =
            relative.size() >= sizeOfStandIn && (relative.starts_with("\xEF\x80") || relative.starts_with("\xEF\x81"));
        original += isStandIn ? static_cast<char>(((relative[1] & 1) << 6) | (relative[2] & 0x3F)) : relative.front();
        relative.remove_prefix(isStandIn ? sizeOfStandIn : 1);
    }
    return original;
}

std::string destinationOfSource(std::string_view path)
{
    static const RE2 fetched(R"(^([^/<]{2,}):[/~])", RE2::Latin1);
    std::string destination;
    RE2::PartialMatch(path, fetched, &destination);
    return destination;
}

} // namespace faultline::inline base
