#include "core/case/logs/log_head.h"

#include "core/base/calendar.h"
#include "core/base/text.h"

#include <fmt/chrono.h>

#include <array>
#include <chrono>

namespace faultline::inline cases {
namespace {

constexpr std::size_t longestHead = 160;
constexpr std::size_t secondsLength = 19; ///< Of `YYYY-MM-DD-hh:mm:ss`.

LogLevel levelNamed(std::string_view name)
{
    if (name == "ERROR")
        return LogLevel::Error;
    if (name == "INFO")
        return LogLevel::Info;
    if (name == "WARNING")
        return LogLevel::Warning;
    if (name == "EVENT" || name == "TRACE")
        return LogLevel::Event;
    return name == "DEBUG" ? LogLevel::Debug : LogLevel::Unknown;
}

/// -1 unless all are digits.
int digitsAt(std::string_view text, std::size_t position, std::size_t count)
{
    int value = 0;
    for (const char character : text.substr(position, count)) {
        if (!isDigit(character))
            return -1;
        value = value * 10 + (character - '0');
    }
    return value;
}

/// `text` starts at the hour.
std::optional<Nanos> clockOn(int year, int month, int day, std::string_view text)
{
    if (text.size() < 8 || text[2] != ':' || text[5] != ':' || year < 1970 || year > 2095 || month < 0 || day < 0)
        return std::nullopt;

    const auto date = std::chrono::year(year) / month / day;
    const std::array<Nanos, 3> parts = {digitsAt(text, 0, 2), digitsAt(text, 3, 2), digitsAt(text, 6, 2)};
    if (!date.ok() || std::ranges::min(parts) < 0)
        return std::nullopt;

    Nanos clock = Nanos{std::chrono::sys_days(date).time_since_epoch().count()} * 24 * oneHour +
                  ((parts[0] * 60 + parts[1]) * 60 + parts[2]) * oneSecond;
    Nanos place = oneSecond;
    for (std::size_t i = 8;
         i < text.size() && (text[i] == '.' || (i == 8 && text[i] == ',') || (i > 8 && isDigit(text[i]))); ++i)
        clock += isDigit(text[i]) ? (text[i] - '0') * (place /= 10) : 0;
    return clock;
}

/// `May  8 09:56:25`
std::optional<Nanos> syslogClock(std::string_view line, int year)
{
    constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const std::size_t month =
        line.size() > 15 && line[3] == ' ' ? months.find(line.substr(0, 3)) : std::string_view::npos;
    if (month == std::string_view::npos)
        return std::nullopt;
    return clockOn(year, static_cast<int>(month / 3) + 1, line[4] == ' ' ? digitsAt(line, 5, 1) : digitsAt(line, 4, 2),
                   line.substr(7));
}

} // namespace

std::optional<LogHead> parseCannHead(std::string_view line)
{
    const std::string_view head = line.substr(0, longestHead);
    const std::size_t levelEnd = head.starts_with('[') ? head.substr(0, 10).find("] ") : std::string_view::npos;
    const std::size_t open = head.find('(', levelEnd);
    const std::size_t close = head.find("):", open);
    if (close == std::string_view::npos)
        return std::nullopt;

    const std::string_view process = head.substr(open + 1, close - open - 1);
    const LogHead parsed{levelNamed(head.substr(1, levelEnd - 1)), head.substr(levelEnd + 2, open - levelEnd - 2),
                         parseInteger(process.substr(0, process.find(','))), parseClock(head.substr(close + 2)),
                         std::min(line.size(), head.find(' ', close))};
    return parsed.clock && parsed.level != LogLevel::Unknown ? std::optional(parsed) : std::nullopt;
}

LogHead parseLogHead(std::string_view line, int year)
{
    if (const std::optional<LogHead> cann = parseCannHead(line))
        return *cann;

    // A launcher or a logger may have put something before it.
    const std::string_view start = line.substr(0, 2 * longestHead);
    if (const std::size_t close = start.find("):20"); close != std::string_view::npos) {
        const std::size_t open = start.rfind('[', close);
        if (std::optional<LogHead> cann = open < close ? parseCannHead(line.substr(open)) : std::nullopt) {
            cann->length += open;
            return *cann;
        }
    }

    const std::string_view head = line.substr(0, longestHead);
    LogHead parsed{.clock = syslogClock(head, year)};
    for (std::size_t dash = head.find('-', 4); !parsed.clock && dash != std::string_view::npos;
         dash = head.find('-', dash + 1))
        parsed.clock = parseClock(head.substr(dash - 4));
    for (const char* name : {"ERROR", "WARNING", "INFO"}) {
        if (parsed.level == LogLevel::Unknown && contains(head, name))
            parsed.level = levelNamed(name);
    }

    // The runtime's report on a console has no level, but these marks.
    if (parsed.level == LogLevel::Unknown &&
        (contains(line, "[FUNC:") || contains(line, "[ASSERT") || contains(head, "[PID: ")))
        parsed.level = LogLevel::Error;
    return parsed;
}

std::optional<Nanos> parseClock(std::string_view text)
{
    if (text.size() < secondsLength || text[4] != '-' || text[7] != '-')
        return std::nullopt;
    return clockOn(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2), text.substr(11));
}

std::string formatClock(Nanos clock)
{
    return fmt::format("{:%Y-%m-%d-%H:%M:%S}.{:03}.{:03}", calendarTimeOf(clock), clock / 1'000'000 % 1000,
                       clock / 1000 % 1000);
}

std::optional<Nanos> parseUtcOffset(std::string_view text)
{
    std::string digits = lowerCase(trimmed(text));
    if (digits.starts_with("utc"))
        digits = digits == "utc" ? "0" : digits.substr(3);
    const Nanos sign = digits.starts_with('-') ? -1 : 1;
    digits.erase(0, digits.starts_with('-') || digits.starts_with('+') ? 1 : 0);
    std::erase(digits, ':');

    const int number = digits.empty() || digits.size() > 4 ? -1 : digitsAt(digits, 0, 4);
    const int hours = digits.size() <= 2 ? number : number / 100;
    const int minutes = digits.size() <= 2 ? 0 : number % 100;
    if (number < 0 || hours > 14 || minutes > 59)
        return std::nullopt;
    return sign * (hours * oneHour + minutes * oneMinute);
}

std::string formatUtcOffset(Nanos offset)
{
    const Nanos minutes = std::abs(offset) / oneMinute;
    return fmt::format("UTC{}{:02}:{:02}", offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

} // namespace faultline::inline cases
