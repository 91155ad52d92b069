#include "core/precision/curves/log_alarms.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <algorithm>

namespace faultline::precision {

namespace {

std::optional<LogAlarm::Kind> kindOfAlarm(std::string_view line)
{
    using enum LogAlarm::Kind;
    if (contains(line, "Matmul checksum is abnormal"))
        return Checksum;
    if ((contains(line, "[silent_check_v") && contains(line, "[ERROR]")) ||
        contains(line, "feature detection detects abnormal"))
        return FeatureValue;
    if (contains(line, "already at minimum") && !contains(line, "raise "))
        return ScaleAtMinimum;
    static const RE2 ofRank(R"(Rank \d+.*found NaN in local)", RE2::Latin1);
    return RE2::PartialMatch(line, ofRank) ? std::optional(NanOnRank) : std::nullopt;
}

std::optional<std::int64_t> numberAfter(const RE2& pattern, std::string_view line)
{
    std::int64_t number = 0;
    return RE2::PartialMatch(line, pattern, &number) ? std::optional(number) : std::nullopt;
}

} // namespace

void findAlarms(std::string_view text, const std::string& file, std::int64_t firstLine, std::vector<LogAlarm>& alarms)
{
    constexpr std::size_t maxAlarms = 256;
    constexpr std::size_t longestQuote = 400;
    static const RE2 hint("silent_check_v|abnormal|found NaN in local|already at minimum", RE2::Latin1);
    static const RE2 rank(R"(\bRank (\d{1,9}))", RE2::Latin1);
    static const RE2 step(R"(, iteration (\d{1,12}))", RE2::Latin1);
    if (!RE2::PartialMatch(text, hint))
        return;

    std::int64_t number = firstLine;
    forEachLine(text, [&](std::string_view line) {
        if (const std::optional<LogAlarm::Kind> kind = alarms.size() < maxAlarms ? kindOfAlarm(line) : std::nullopt) {
            const std::size_t end = line.size() > longestQuote ? line.rfind(' ', longestQuote) : line.size();
            alarms.push_back({.kind = *kind,
                              .file = file,
                              .line = number,
                              .text = std::string(trimmed(line.substr(0, end))),
                              .rank = numberAfter(rank, line),
                              .step = numberAfter(step, line)});
        }
        ++number;
    });
}

} // namespace faultline::precision
