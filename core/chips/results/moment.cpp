#include "core/chips/results/moment.h"

#include "core/base/calendar.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"

#include <QDateTime>
#include <fmt/chrono.h>

namespace faultline::chips {

Moment Moment::now()
{
    const auto moment = std::chrono::system_clock::now();
    const Nanos offset = QDateTime::currentDateTime().offsetFromUtc() * oneSecond;
    return {std::chrono::nanoseconds(moment.time_since_epoch()).count() + offset, offset};
}

std::optional<Moment> Moment::parse(std::string_view text)
{
    static const RE2 spelled(R"((?i)(\d{4})(?:[-/.]|年)(\d\d?)(?:[-/.]|月)(\d\d?)(?:日)?)"
                             R"((?:[-_T ]*(\d\d?):(\d\d)(?::(\d\d)(?:[.,]([\d.]+))?)?)? *(Z|UTC|(?:UTC)?[+-][\d:]+)?)");
    static const RE2 packed(
        R"((?i)(\d{4})(\d\d)(\d\d)(?:[-_T ]?(\d\d):?(\d\d)(?::?(\d\d)\.?(\d*))?)? *(Z|UTC|(?:UTC)?[+-][\d:]+)?)");
    if (lowerCase(text) == "now")
        return now();

    std::string year;
    std::string month;
    std::string day;
    std::string hour;
    std::string minute;
    std::string second;
    std::string fraction;
    std::string zone;
    const auto matches = [&](const RE2& form) {
        return RE2::FullMatch(trimmed(text), form, &year, &month, &day, &hour, &minute, &second, &fraction, &zone);
    };
    if (!matches(spelled) && !matches(packed))
        return std::nullopt;
    if (parseInteger(hour) > 23 || parseInteger(minute) > 59 || parseInteger(second) > 60)
        return std::nullopt;

    const std::optional<Nanos> clock = parseClock(
        fmt::format("{}-{:0>2}-{:0>2} {:0>2}:{:0>2}:{:0>2}.{}", year, month, day, hour, minute, second, fraction));
    const std::optional<Nanos> offset = parseUtcOffset(lowerCase(zone) == "z" ? "0" : zone);
    return clock && (offset || zone.empty()) ? std::optional(Moment{*clock, offset}) : std::nullopt;
}

std::string Moment::text() const
{
    return fmt::format("{:%FT%T}{}", calendarTimeOf(clock), utcOffset ? formatUtcOffset(*utcOffset).substr(3) : "");
}

Message describeMoment(const std::optional<Moment>& moment)
{
    if (!moment)
        return msg("at an unknown time");
    return msg("on %1").with(fmt::format("{:%F %R}", calendarTimeOf(moment->clock)));
}

Message describeAge(Nanos age)
{
    const auto inUnits = [age](Nanos unit) { return static_cast<std::size_t>(std::max<Nanos>(0, age) / unit); };
    if (age >= oneDay)
        return counted(inUnits(oneDay), msg("%1 day"), msg("%1 days"));
    if (age >= oneHour)
        return counted(inUnits(oneHour), msg("%1 hour"), msg("%1 hours"));
    return counted(inUnits(oneMinute), msg("%1 minute"), msg("%1 minutes"));
}

} // namespace faultline::chips
