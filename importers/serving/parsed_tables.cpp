#include "importers/serving/parsed_tables.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <unordered_map>

namespace faultline::importers {

namespace {

/// `2026-01-31 12:00:00:123456`, which the profiler gives in Beijing time on any host.
std::optional<Nanos> beijingTimeIn(std::string_view text)
{
    static const RE2 date(R"((\d{4})[-/](\d\d?)[-/](\d\d?)[ T](\d\d?):(\d\d):(\d\d)(?:[:.,](\d{1,9}))?)");
    int year = 0;
    int month = 0;
    int day = 0;
    Nanos hour = 0;
    Nanos minute = 0;
    Nanos second = 0;
    std::string fraction;
    if (!RE2::FullMatch(text, date, &year, &month, &day, &hour, &minute, &second, &fraction) || year < 1971 ||
        year > 2090)
        return std::nullopt;
    const std::chrono::sys_days days = std::chrono::year(year) / month / day;
    fraction.resize(9, '0');
    return days.time_since_epoch().count() * oneDay + (hour - 8) * oneHour + minute * oneMinute + second * oneSecond +
           parseInteger(fraction).value_or(0);
}

/// A column of the title "(ms)" may hold microseconds, so the size of the number tells its unit.
std::optional<Nanos> momentInRow(TextRows& rows, std::string_view dateKeys, std::string_view numberKeys)
{
    constexpr double year1973 = 1e17;
    for (const std::string_view key : split(dateKeys, ' ')) {
        if (const std::optional<Nanos> time = beijingTimeIn(rows.text(rows.column(key)).value_or("")))
            return time;
    }
    const TextRows::Place place = rows.column(numberKeys);
    const double number = rows.real(place).value_or(0);
    for (int power = 0; power <= 9; power += 3) {
        const double nanos = number * std::pow(10, power);
        if (nanos > year1973 && nanos < static_cast<double>(latestTime))
            return rows.scaled(place, power);
    }
    return std::nullopt;
}

/// The profiler writes 0 for a time that it does not know.
std::optional<Nanos> millisInRow(TextRows& rows, const std::string& key)
{
    const std::optional<Nanos> time = rows.scaled(rows.column(key + "ms " + key), 6, longestSlice);
    return time > 0 ? time : std::nullopt;
}

} // namespace

bool ParsedServingTables::isHeader(const TextRows& rows)
{
    return rows.header().size() > 2 &&
           rows.column("httprid reslist kvcacheusagerate devicekvcacheleft swapped forwarditer message");
}

void ParsedServingTables::read(TextRows& rows, const Progress& progress)
{
    ServingEventReader dumped(m_parts.front());
    for (std::int64_t row = 2; rows.next(); ++row) {
        progress.throwIfCancelled();
        if (rows.column("httprid")) {
            readRequest(rows);
        } else if (rows.column("message") &&
                   rows.column("markid")) { // The dump of all events that the prototype wrote.
            const std::optional<Nanos> begin = rows.time(rows.column("starttime"));
            const std::optional<TimeRange> time =
                plausibleSpan(begin, rows.time(rows.column("endtime")).value_or(0) - begin.value_or(0));
            dumped.add(time, rows.id(rows.column("tid")).value_or(0), {},
                       jsonOfPythonLiteral(rows.text(rows.column("message")).value_or("")), row);
        } else if (rows.column("reslist")) {
            readBatch(rows, row);
        } else {
            readGauges(rows);
        }
    }
}

void ParsedServingTables::readRequest(TextRows& rows)
{
    const std::optional<Nanos> start = momentInRow(rows, "startdatetime starttime", "starttimems starttime");
    const std::string_view name = plainRequestId(rows.text(rows.column("httprid")).value_or(""));
    if (!start || name.empty()) {
        rows.skip(msg("they lack a request or a time"));
        return;
    }

    performance::ServedRequest request{.name = std::string(name),
                                       .start = *start,
                                       .latency = millisInRow(rows, "executiontime"),
                                       .queueTime = millisInRow(rows, "queuewaittime"),
                                       .firstToken = millisInRow(rows, "firsttokenlatency"),
                                       .inputTokens = rows.id(rows.column("recvtokensize")),
                                       .outputTokens = rows.id(rows.column("replytokensize")),
                                       .cacheHitRate = rows.real(rows.column("cachehitrate"))};
    request.lastSeen = request.latency.value_or(request.firstToken.value_or(0));
    if (request.firstToken && request.latency > request.firstToken && request.outputTokens > 1)
        request.timePerToken = (*request.latency - *request.firstToken) / (*request.outputTokens - 1);
    m_requests.push_back(std::move(request));
}

void ParsedServingTables::readBatch(TextRows& rows, std::int64_t row)
{
    const std::string process = fmt::format("{} {}", rows.text(rows.column("profid")).value_or(""),
                                            rows.text(rows.column("dprank")).value_or(""));
    const auto [place, isNew] = m_partOfProcess.try_emplace(process, m_parts.size());
    if (isNew)
        m_parts.push_back({.host = std::string(trimmed(process)), .pid = std::ssize(m_parts)});

    const std::optional<TimeRange> time =
        plausibleSpan(momentInRow(rows, "startdatetime starttime", "starttimems starttime"),
                      millisInRow(rows, "duringtime").value_or(0));
    std::string type(rows.text(rows.column("batchtype")).value_or(""));
    std::erase_if(type, [](char character) { return character == '"' || character == '\\'; });
    const std::string attributes = fmt::format(R"({{"batch_type":"{}","rid":{}}})", type,
                                               jsonOfPythonLiteral(rows.text(rows.column("reslist")).value_or("[]")));
    readerOf(place->second).add(time, 0, rows.text(rows.column("name")).value_or("BatchSchedule"), attributes, row);
    if (const std::optional<double> use = rows.real(rows.column("kvcacheusagerate")); time && use > 0)
        m_parts[place->second].readings.push_back({.time = time->begin, .value = *use, .gauge = Gauge::CacheUse});
}

void ParsedServingTables::readGauges(TextRows& rows)
{
    if (rows.column("forwarditer"))
        return;
    const std::optional<Nanos> time =
        momentInRow(rows, "startdatetime starttime timestamp", "timestampms starttimems timestamp starttime");
    if (!time) {
        rows.skip(msg("they have no possible time"));
        return;
    }
    const auto add = [&](const char* key, Gauge gauge, bool isZeroUnknown) {
        if (const std::optional<double> value = rows.real(rows.column(key));
            (value > 0 || (value == 0 && !isZeroUnknown)) && *value < INT32_MAX)
            m_parts.front().readings.push_back({.time = *time, .value = *value, .gauge = gauge});
    };
    add("waiting", Gauge::Waiting, false);
    add("running", Gauge::Running, false);
    add("kvcacheusagerate", Gauge::CacheUse, true);
    add("devicekvcacheleft", Gauge::FreeBlocks, true);
}

ServingEventReader& ParsedServingTables::readerOf(std::size_t part)
{
    return m_readers.try_emplace(part, m_parts[part]).first->second;
}

std::vector<ServingEvents> ParsedServingTables::takeParts()
{
    m_readers.clear();
    return {std::make_move_iterator(m_parts.begin()), std::make_move_iterator(m_parts.end())};
}

void ParsedServingTables::completeRequests(performance::ServingTrace& trace)
{
    if (m_requests.empty())
        return;

    std::unordered_map<std::string_view, const performance::ServedRequest*> inBatches;
    for (const performance::ServedRequest& request : trace.requests)
        inBatches[request.name] = &request;
    for (performance::ServedRequest& request : m_requests) {
        const auto found = inBatches.find(request.name);
        if (found == inBatches.end())
            continue;
        request.batches = found->second->batches;
        if (const Nanos wait = found->second->start - request.start; wait >= 0 && wait <= request.firstToken)
            request.firstBatch = wait;
    }
    std::ranges::stable_sort(m_requests, {}, &performance::ServedRequest::start);
    trace.requests = std::move(m_requests);
}

} // namespace faultline::importers
