#pragma once

#include "core/base/message.h"
#include "core/base/time.h"

#include <optional>

namespace faultline::chips {

/// A reading of a host's clock. Logs do not tell their zone, so that may be unknown.
struct Moment {
    Nanos clock = 0;                ///< Local time, counted as if it were UTC.
    std::optional<Nanos> utcOffset; ///< Local time minus UTC.

    static Moment now();

    /// `now`, or a date that starts with its year; then perhaps a time, and a zone. Also `20260302091407512`.
    static std::optional<Moment> parse(std::string_view text);

    /// Since the epoch. Without a zone it is off by 14 hours at most.
    Nanos instant() const { return clock - utcOffset.value_or(0); }

    /// ISO 8601 to the second, with the zone if that is known.
    std::string text() const;

    bool operator==(const Moment&) const = default;
};

inline std::optional<Nanos> instantOf(const std::optional<Moment>& moment)
{
    return moment ? std::optional(moment->instant()) : std::nullopt;
}

/// "on 2026-03-02 09:14", or "at an unknown time".
Message describeMoment(const std::optional<Moment>& moment);

/// In the largest unit that fits: "2 days", "5 hours", "1 minute".
Message describeAge(Nanos age);

} // namespace faultline::chips
