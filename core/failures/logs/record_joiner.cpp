#include "core/failures/logs/record_joiner.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/failures/logs/error_forms.h"

#include <algorithm>

namespace faultline::failures {

namespace {

constexpr std::size_t maxJoinedSpeakers = 10'000;
constexpr std::size_t maxLinesOfRecord = 400;
/// After so many lines of others, a record has ended, and a mark no longer tells the time.
constexpr std::int64_t longestPauseInLines = 40;

/// `EZ1001: [PID: 77] 2025-05-08-09:56:18.526.761 Invalid_Argument(EZ1001): The shape is wrong.` gives the last four
/// words. Empty for a line without such a mark.
std::string headlineIn(std::string_view message)
{
    static const RE2 marked(
        R"((?:\[PID: ?\d+\] ?(?:20[\d:.-]+)?|E[A-Z0-9](?:9999|8888): ?20[\d:.-]+) *(?:.{0,50}?\): )?(.*?)(?:\[FUNC:.*)?$)",
        RE2::Latin1);
    std::string headline;
    RE2::PartialMatch(message, marked, &headline);
    return headline;
}

} // namespace

RecordJoiner::RecordJoiner(const std::string& file, Sink sink)
    : m_sink(std::move(sink)), m_hostPid(hostPidOfDeviceLog(file))
{}

void RecordJoiner::addLine(std::int64_t number, std::string_view line, bool isWanted, bool mayOpenRecord,
                           const LinePrefixes& prefixes)
{
    closeStaleRecords(number);
    const bool hasNoPrefix = parseCannHead(line).has_value();
    const BareLine bare = hasNoPrefix ? BareLine{.text = withoutDecoration(line)} : prefixes.strip(line);

    const std::string messages = withLineBreaks(bare.text);
    forEachLine(messages, [&](std::string_view message) {
        if (trimmed(message).empty())
            return;
        const std::string tag = m_speakers.size() < maxJoinedSpeakers ? bare.speaker + processTagOf(message) : "";
        addMessage({.number = number,
                    .text = std::string(message),
                    .origin = originOfLine(line, bare, message),
                    .isWanted = isWanted},
                   tag, mayOpenRecord);
    });
}

void RecordJoiner::passOver(std::int64_t number, const LogHead& cannHead)
{
    if (cannHead.level != LogLevel::Error && !hasOpenRecord())
        return;

    closeStaleRecords(number);
    Speaker& speaker = m_speakers[""];
    close(speaker);
    if (cannHead.level != LogLevel::Error)
        return;

    speaker.pid = cannHead.pid > 0 ? cannHead.pid : std::nullopt;
    speaker.rank.reset();
    speaker.markedLine = number;
    speaker.markedClock = cannHead.clock;
    speaker.headline.clear();
}

void RecordJoiner::addMessage(JoinedRecord::Line line, const std::string& tag, bool mayOpenRecord)
{
    Speaker& speaker = m_speakers[tag];
    complete(line, speaker);

    const std::string_view words = withoutLoggerHead(line.text);
    const bool isIndented = words.starts_with(' ') || words.starts_with('\t');
    const bool opensTraceback = trimmed(words).ends_with("Traceback (most recent call last):");
    const bool goesOn = (isIndented || speaker.isInTraceback) && !opensTraceback;
    if (!goesOn || speaker.record.lines.size() == maxLinesOfRecord)
        close(speaker);

    std::vector<JoinedRecord::Line>& lines = speaker.record.lines;
    if (lines.empty() && !mayOpenRecord)
        return;
    if (lines.empty()) {
        speaker.record.speaker = tag;
        ++m_openRecords;
    }

    speaker.isInTraceback = opensTraceback || (speaker.isInTraceback && isIndented);
    if (opensTraceback && line.origin.dialect == Dialect::Plain)
        line.origin.dialect = Dialect::Python;
    if (!lines.empty() && line.origin.dialect == Dialect::Plain)
        line.origin.dialect = lines.front().origin.dialect;
    lines.push_back(std::move(line));
}

void RecordJoiner::complete(JoinedRecord::Line& line, Speaker& speaker) const
{
    LineOrigin& origin = line.origin;
    if (origin.pid && origin.pid != speaker.pid) {
        speaker.pid = origin.pid;
        speaker.rank.reset();
    }
    if (origin.rank)
        speaker.rank = origin.rank;

    if (origin.dialect == Dialect::Cann) {
        speaker.markedLine = line.number;
        speaker.markedClock = parseClock(origin.time);
        speaker.headline = headlineIn(line.text);
    }

    // The system's own lines are of no process of the job.
    if (origin.dialect == Dialect::Dmesg)
        return;
    origin.pid = m_hostPid ? m_hostPid : speaker.pid;
    origin.rank = speaker.rank;
    if (line.number - speaker.markedLine > longestPauseInLines)
        return;
    line.headline = speaker.headline;
    if (speaker.markedClock)
        origin.time = formatClock(*speaker.markedClock);
}

void RecordJoiner::close(Speaker& speaker)
{
    speaker.isInTraceback = false;
    if (speaker.record.lines.empty())
        return;

    if (std::ranges::any_of(speaker.record.lines, &JoinedRecord::Line::isWanted))
        m_sink(speaker.record);
    speaker.record.lines.clear();
    --m_openRecords;
}

void RecordJoiner::closeStaleRecords(std::int64_t number)
{
    if (!hasOpenRecord() || number - m_lastSweep < longestPauseInLines)
        return;

    // With many speakers, many lines may stand between two of one.
    const std::int64_t longestPause = longestPauseInLines + 2 * static_cast<std::int64_t>(m_openRecords);
    m_lastSweep = number + static_cast<std::int64_t>(m_speakers.size()) / 8;
    for (auto& [tag, speaker] : m_speakers) {
        if (!speaker.record.lines.empty() && number - speaker.record.lines.back().number > longestPause)
            close(speaker);
    }
}

void RecordJoiner::finish()
{
    for (auto& [tag, speaker] : m_speakers)
        close(speaker);
}

std::optional<std::int64_t> hostPidOfDeviceLog(const std::string& file)
{
    static const RE2 deviceSideLog(R"(.*/device-(\d+)/device-(\d+)_\d+\.log)", RE2::Latin1);
    std::int64_t device = 0;
    std::int64_t pid = 0;
    if (!RE2::FullMatch(file, deviceSideLog, &device, &pid) || pid == device)
        return std::nullopt;
    return pid;
}

} // namespace faultline::failures
