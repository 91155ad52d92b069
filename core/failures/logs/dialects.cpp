#include "core/failures/logs/dialects.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/logs/error_forms.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace faultline::failures {

namespace {

constexpr std::size_t secondsOfTime = 19; ///< The length of `2025-05-08-09:56:18`.

/// `fraction` is the digits after the second, if any.
std::string spelledTime(std::string_view year, int month, int day, std::string_view timeOfDay,
                        std::string fraction = {})
{
    std::string time = fmt::format("{}-{:02}-{:02}-{}", year, month, day, timeOfDay);
    if (fraction.empty())
        return time;
    fraction.resize(6, '0');
    return fmt::format("{}.{}.{}", time, fraction.substr(0, 3), fraction.substr(3));
}

int monthNamed(std::string_view name)
{
    constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    return static_cast<int>(months.find(name) / 3) + 1;
}

const std::string monthPattern = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";

/// `2025-05-08 09:56:18,526`. A time in UTC, as Kubernetes adds it, is not the host's.
std::string localTimeIn(std::string_view text)
{
    static const RE2 dated(R"((20\d\d)-(\d\d)-(\d\d)[ T-](\d\d:\d\d:\d\d)(?:[.,](\d{3}\.\d{3}|\d+))?(Z?))",
                           RE2::Latin1);
    std::string year;
    int month = 0;
    int day = 0;
    std::string timeOfDay;
    std::string fraction;
    std::string zone;
    if (!RE2::PartialMatch(text, dated, &year, &month, &day, &timeOfDay, &fraction, &zone) || zone == "Z")
        return {};
    std::erase(fraction, '.');
    return spelledTime(year, month, day, timeOfDay, fraction);
}

/// Python's loggers also write `05-08 09:56:18`, and torch `E0508 09:56:18.526`.
std::string timeInLoggerHead(std::string_view head)
{
    static const RE2 yearless(R"((?:[EWIF]| )(\d\d)-?(\d\d) (\d\d:\d\d:\d\d)(?:[.,](\d+))?)", RE2::Latin1);
    if (std::string time = localTimeIn(head); !time.empty())
        return time;

    int month = 0;
    int day = 0;
    std::string timeOfDay;
    std::string fraction;
    if (!RE2::PartialMatch(head, yearless, &month, &day, &timeOfDay, &fraction))
        return {};
    return spelledTime(unknownYear, month, day, timeOfDay, fraction);
}

bool readSyslogHead(std::string_view line, LineOrigin& origin)
{
    static const RE2 head(
        "^(?:" + monthPattern +
            R"( +(\d\d?) (\d\d:\d\d:\d\d)(?:\.(\d+))?|(20\d\d-\d\d-\d\dT\S+)) ([\w.-]+) (?:([\w./@-]+)\[(\d+)\]|(kernel)):)",
        RE2::Latin1);
    std::string month;
    std::string day;
    std::string timeOfDay;
    std::string fraction;
    std::string fullTime;
    std::string program;
    std::string pid;
    std::string kernel;
    if (!RE2::PartialMatch(line, head, &month, &day, &timeOfDay, &fraction, &fullTime, &origin.host, &program, &pid,
                           &kernel))
        return false;

    origin.dialect = kernel.empty() ? Dialect::Syslog : Dialect::Dmesg;
    origin.syslogPid = parseInteger(pid);
    if (origin.host == "localhost")
        origin.host.clear();
    if (fullTime.empty())
        origin.time = spelledTime(unknownYear, monthNamed(month), static_cast<int>(parseInteger(day).value_or(0)),
                                  timeOfDay, fraction);
    else
        origin.time = localTimeIn(fullTime);
    return true;
}

/// Seconds since the boot are no time of day.
void readDmesgHead(std::string_view line, LineOrigin& origin)
{
    static const RE2 sinceBoot(R"(^(?:<\d>)?\[ *\d+\.\d{6}\] )", RE2::Latin1);
    static const RE2 dated(R"(^\[[A-Z][a-z]{2} )" + monthPattern + R"( +(\d\d?) (\d\d:\d\d:\d\d) (\d{4})\] )",
                           RE2::Latin1);
    std::string month;
    int day = 0;
    std::string timeOfDay;
    std::string year;
    if (RE2::PartialMatch(line, dated, &month, &day, &timeOfDay, &year)) {
        origin.dialect = Dialect::Dmesg;
        origin.time = spelledTime(year, monthNamed(month), day, timeOfDay);
    } else if (RE2::PartialMatch(line, sinceBoot)) {
        origin.dialect = Dialect::Dmesg;
    }
}

void readJobHead(std::string_view message, LineOrigin& origin)
{
    static const RE2 launcher(
        R"(torch[/.]distributed[/.](?:elastic|run|launch)|\[launch\.py:|^(?:srun|slurmstepd|sbatch|mpirun|prterun)[:\s-])",
        RE2::Latin1);
    static const RE2 worker(R"(pid=(\d{1,9})\b)", RE2::Latin1);

    const std::string_view head = message.substr(0, message.size() - withoutLoggerHead(message).size());
    if (RE2::PartialMatch(message.substr(0, head.size() + 60), launcher) && !contains(message, "File \""))
        origin.dialect = Dialect::Launcher;
    else if (!trimmed(head).empty())
        origin.dialect = Dialect::Python;

    origin.rank = rankInPrefix(head);
    if (std::int64_t pid = 0; RE2::PartialMatch(head, worker, &pid))
        origin.pid = pid;
    if (std::string time = timeInLoggerHead(head); !time.empty())
        origin.time = std::move(time);
}

/// CANN marks an error that it prints on a console, and torch_npu adds a line after each exception.
void readConsoleMarks(std::string_view message, LineOrigin& origin)
{
    static const RE2 ofCann(R"(\[PID: ?(\d{1,9})\] ?(20[\d:.-]+)?|E[A-Z0-9](?:9999|8888): ?(20[\d:.-]+))", RE2::Latin1);
    static const RE2 ofTorch(R"(\(PID: ?(\d{1,9}), Device: ?-?\d+, RankID: ?(-?\d{1,9})\))", RE2::Latin1);

    std::string pid;
    std::string time;
    std::string otherTime;
    std::int64_t rank = -1;
    if (RE2::PartialMatch(message, ofCann, &pid, &time, &otherTime)) {
        origin.dialect = Dialect::Cann;
        origin.time = localTimeIn(time + otherTime);
    } else if (RE2::PartialMatch(message, ofTorch, &pid, &rank)) {
        origin.time = localTimeIn(message.substr(message.rfind("[ERROR]") + 1));
    }

    if (!pid.empty())
        origin.pid = parseInteger(pid);
    if (rank >= 0)
        origin.rank = rank;
}

} // namespace

std::optional<Dialect> dialectNamed(std::string_view name)
{
    using Entry = std::pair<std::string_view, Dialect>;
    static constexpr std::array dialects = {Entry{"cann", Dialect::Cann}, Entry{"syslog", Dialect::Syslog},
                                            Entry{"dmesg", Dialect::Dmesg}, Entry{"python", Dialect::Python},
                                            Entry{"launcher", Dialect::Launcher}};
    const auto* found = std::ranges::find(dialects, name, &Entry::first);
    if (found == dialects.end())
        return std::nullopt;
    return found->second;
}

// Heads stack: syslog may pass on a line of Python that quotes an error of CANN. The innermost one counts.
LineOrigin originOfLine(std::string_view line, const BareLine& bare, std::string_view message)
{
    LineOrigin origin;
    if (!readSyslogHead(line, origin))
        readDmesgHead(line, origin);
    if (!bare.host.empty())
        origin.host = bare.host;
    if (origin.time.empty() && !message.empty()) // Taking the prefixes off has taken a logger's time too.
        origin.time = localTimeIn(line.substr(0, std::min(line.find(message), std::size_t{60})));

    if (const std::optional<LogHead> cann = parseCannHead(message)) {
        origin.dialect = Dialect::Cann;
        origin.time = formatClock(*cann->clock);
        if (cann->pid > 0)
            origin.pid = cann->pid;
    } else if (origin.dialect != Dialect::Dmesg) {
        readJobHead(message, origin);
        readConsoleMarks(message, origin);
    }
    return origin;
}

std::optional<std::int64_t> rankInPrefix(std::string_view prefix)
{
    static const RE2 tag(R"(\[rank(\d{1,9})\])", RE2::Latin1);
    std::int64_t rank = 0;
    if (!RE2::PartialMatch(prefix, tag, &rank))
        return std::nullopt;
    return rank;
}

std::string withYear(const std::string& time, std::optional<Nanos> near)
{
    if (!time.starts_with(unknownYear))
        return time;
    if (!near || time.size() < secondsOfTime)
        return {};

    constexpr Nanos halfAYear = 183 * oneDay;
    const std::int64_t year = parseInteger(formatClock(*near).substr(0, unknownYear.size())).value_or(0);
    for (const std::int64_t candidate : {year, year - 1, year + 1}) {
        std::string dated = std::to_string(candidate) + time.substr(unknownYear.size());
        const std::optional<Nanos> clock = parseClock(dated);
        if (clock && std::abs(*clock - *near) <= halfAYear)
            return dated;
    }
    return {};
}

} // namespace faultline::failures
