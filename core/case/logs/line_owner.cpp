#include "core/case/logs/line_owner.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"

namespace faultline::inline cases {

namespace {

/// Its source line, the carets under that, and the exception.
constexpr int linesAfterFrame = 3;

std::optional<std::int64_t> numberAtStart(std::string_view text)
{
    return parseInteger(text.substr(0, std::min(text.find_first_not_of("0123456789"), text.size())));
}

/// The line has a time or a level of its own, so a program has gone on logging.
bool startsNewRecord(std::string_view line)
{
    const LogHead head = parseLogHead(line, 1970);
    return head.clock || head.level != LogLevel::Unknown;
}

} // namespace

std::optional<std::int64_t> rankInLine(std::string_view line)
{
    constexpr std::size_t longestPrefix = 100;
    constexpr std::string_view opening = "[rank";
    const std::string_view start = line.substr(0, longestPrefix);
    const std::size_t place = start.find(opening);
    if (place == std::string_view::npos)
        return std::nullopt;
    return numberAtStart(trimmed(start.substr(place + opening.size())));
}

std::optional<std::int64_t> rankInPath(std::string_view path)
{
    static const RE2 named(R"((?:(?:^|[/_.-])rank[_-]?|(?:^|/)worker_)(\d{1,6})(?:[_.-][^/]*)?(?:/[^/]*)?$)",
                           RE2::Latin1);
    std::int64_t rank = 0;
    if (contains(path, "local_rank") || !RE2::PartialMatch(path, named, &rank))
        return std::nullopt;
    return rank;
}

std::string_view hostInSyslog(std::string_view line)
{
    constexpr std::size_t timeLength = 16;
    const bool hasTime =
        line.size() > timeLength && line[3] == ' ' && line[9] == ':' && line[12] == ':' && line[15] == ' ';
    if (!hasTime)
        return {};
    const std::string_view word = line.substr(timeLength, line.find(' ', timeLength) - timeLength);
    return word.ends_with(':') ? std::string_view() : word;
}

bool CrashLines::takes(std::string_view line)
{
    static const RE2 frame(
        R"(Traceback \(most recent call|Fatal Python error|File "[^"]*", line \d+|During handling of the above|was the direct cause of)",
        RE2::Latin1);
    static const RE2 crash(
        R"(\b\w*(?:Error|Exception)(?:: |$)|\bKeyboardInterrupt\b|\b[Kk]illed\b|\b[Kk]illing\b|[Oo]ut of memory|oom[-_]kill|OOMKilled)"
        R"(|\bSIG(?:KILL|TERM|SEGV|ABRT|BUS|ILL|HUP)\b|\b[Ss]ignal \d+|Segmentation fault|segfault at|core dumped|\bAborted\b)"
        R"(|terminate called|what\(\): |exit ?code *[:=]? *-?[1-9]|CANCELLED AT|\b(?:FATAL|CRITICAL)\b|Kernel panic|frame #\d+: )",
        RE2::Latin1);

    const re2::StringPiece text = pieceOf(line);
    if (RE2::PartialMatch(text, frame)) {
        m_linesLeft = linesAfterFrame;
        return true;
    }
    if (RE2::PartialMatch(text, crash)) {
        m_linesLeft = 0;
        return true;
    }

    // A logger may put its head before each line of a traceback, so the line after a frame counts in any case.
    const bool followsFrame = m_linesLeft == linesAfterFrame;
    if (m_linesLeft == 0 || (!followsFrame && startsNewRecord(line))) {
        m_linesLeft = 0;
        return false;
    }
    --m_linesLeft;
    return true;
}

} // namespace faultline::inline cases
