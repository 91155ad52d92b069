#pragma once

#include "core/base/time.h"

#include <optional>
#include <string>
#include <string_view>

namespace faultline::inline cases {

enum class LogLevel : std::uint8_t { Unknown, Debug, Info, Event, Warning, Error };

/// What the start of a log line says about it.
struct LogHead {
    LogLevel level = LogLevel::Unknown;
    std::string_view module;
    std::optional<std::int64_t> pid;
    std::optional<Nanos> clock;
    std::size_t length = 0; ///< Of a CANN head; otherwise 0.
};

/// `[LEVEL] MODULE(pid,process):time`, at the start of the line.
std::optional<LogHead> parseCannHead(std::string_view line);

/// A CANN head, or whatever time and level the line shows. Syslog leaves out the `year`.
LogHead parseLogHead(std::string_view line, int year);

/// A *clock reading* is a local time without a zone, counted as if it were UTC.
/// Reads `2025-05-08-09:56:18.526.761` and its spellings with a blank or `T` and any fraction.
std::optional<Nanos> parseClock(std::string_view text);
std::string formatClock(Nanos clock);

/// `+08:00`, `-0530`, `8` or `UTC+8`, as local time minus UTC.
std::optional<Nanos> parseUtcOffset(std::string_view text);
std::string formatUtcOffset(Nanos offset);

} // namespace faultline::inline cases
