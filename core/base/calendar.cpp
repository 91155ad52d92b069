#include "core/base/calendar.h"

#include <chrono>

namespace faultline::inline base {

std::tm calendarTimeOf(Nanos moment)
{
    namespace chrono = std::chrono;
    const chrono::sys_seconds second{chrono::seconds(moment / oneSecond)};
    const chrono::sys_days day = chrono::floor<chrono::days>(second);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss time(second - day);

    std::tm parts{};
    parts.tm_year = static_cast<int>(date.year()) - 1900;
    parts.tm_mon = static_cast<int>(static_cast<unsigned>(date.month())) - 1;
    parts.tm_mday = static_cast<int>(static_cast<unsigned>(date.day()));
    parts.tm_wday = static_cast<int>(chrono::weekday(day).c_encoding());
    parts.tm_hour = static_cast<int>(time.hours().count());
    parts.tm_min = static_cast<int>(time.minutes().count());
    parts.tm_sec = static_cast<int>(time.seconds().count());
    return parts;
}

} // namespace faultline::inline base
