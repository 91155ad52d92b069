#include "core/failures/scan/log_scanner.h"

#include "core/base/path.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/aicore/reading/message_forms.h"

#include <fmt/core.h>
#include <re2/set.h>

#include <algorithm>
#include <span>
#include <utility>

namespace faultline {
namespace {

/// Enough for a record of 1,024 bytes on a narrow terminal.
constexpr std::size_t linesBefore = 4;
constexpr int linesAfter = 16;
constexpr std::size_t passageBytes = std::size_t{256} << 10;

RE2::Options scanningOptions()
{
    RE2::Options options(RE2::Latin1);
    options.set_max_mem(64 << 20); // Room for the automaton, without which matching is far slower.
    options.set_never_capture(true);
    return options;
}

/// Fills in both lists in one pass over the text, and returns whether a line may hold a secret.
bool findSuspects(PreparedLines& lines)
{
    static const RE2 any(suspiciousLinePattern() + '|' + errorHintPattern() + '|' + secretHintPattern(),
                         scanningOptions());
    static const RE2::Set kinds = [] {
        RE2::Set set(scanningOptions(), RE2::UNANCHORED);
        for (const std::string& pattern : {suspiciousLinePattern(), errorHintPattern(), secretHintPattern()})
            set.Add(pattern, nullptr);
        set.Compile();
        return set;
    }();

    enum : std::uint8_t { Suspect, Error, Secret };

    const std::string_view text = lines.text;
    lines.suspects.clear();
    lines.errors.clear();
    bool mayHoldSecret = false;
    re2::StringPiece match;
    std::vector<int> found;
    for (std::size_t from = 0; from < text.size() && any.Match(text, from, text.size(), RE2::UNANCHORED, &match, 1);) {
        const auto at = static_cast<std::size_t>(match.data() - text.data());
        const std::size_t lineStart = text.rfind('\n', at) + 1;
        from = std::min(text.find('\n', at + 1), text.size());
        kinds.Match(text.substr(lineStart, from - lineStart), &found);
        for (const int kind : found) {
            if (kind == Suspect)
                lines.suspects.push_back(lineStart);
            else if (kind == Error)
                lines.errors.push_back(lineStart);
            else
                mayHoldSecret = true;
        }
    }
    return mayHoldSecret;
}

/// Moves on in a list of `PreparedLines` if its next entry lies in the line that ends at `end`.
bool takeIfInLine(std::span<const std::size_t>& offsets, std::size_t end)
{
    const bool isInLine = !offsets.empty() && offsets.front() <= end;
    if (isInLine)
        offsets = offsets.subspan(1);
    return isInLine;
}

} // namespace

PreparedLines::PreparedLines(std::string lines) : text(std::move(lines))
{
    if (!findSuspects(*this))
        return;

    const std::string unmasked = text;
    maskSecrets(text);
    if (text != unmasked)
        findSuspects(*this);
}

LogScanner::LogScanner(const std::string& file, std::string_view sample, RecordBudget& budget)
    : m_budget(budget),
      m_prefixes(sample),
      m_content{.origin = originOfLog(file)},
      m_messages(file, m_content.origin),
      m_dumps(file),
      m_errors(file, m_content.origin)
{}

TextPiece LogScanner::addLines(const PreparedLines& lines)
{
    const std::int64_t linesSoFar = m_lineNumber;
    m_hasErrors = false;
    m_content.bytes += lines.text.size();

    std::span<const std::size_t> suspects = lines.suspects;
    std::span<const std::size_t> errors = lines.errors;
    forEachLine(lines.text, [&](std::string_view line) {
        const auto end = static_cast<std::size_t>(line.data() - lines.text.data()) + line.size();
        addLine(line, takeIfInLine(suspects, end) && m_budget.forFaults > 0);
        m_errors.addLine(m_lineNumber, line, takeIfInLine(errors, end), m_prefixes);
    });

    const TextPiece piece{.lineCount = static_cast<std::uint32_t>(m_lineNumber - linesSoFar),
                          .hasErrors = m_hasErrors,
                          .endsInsideLine = lines.text.ends_with('\r')};
    if (piece.endsInsideLine)
        --m_lineNumber;
    return piece;
}

void LogScanner::noteHead(const LogHead& head)
{
    m_content.hasLogLines = true;
    m_content.hasInfoLines |= head.level <= LogLevel::Info;
    m_hasErrors |= head.level == LogLevel::Error;
    const TimeRange moment{*head.clock, *head.clock};
    m_content.clocks = moment.united(m_content.clocks.value_or(moment));
}

void LogScanner::addLine(std::string_view line, bool isSuspect)
{
    ++m_lineNumber;
    std::optional<LogHead> head = parseCannHead(line);

    // Taking prefixes off is slow, so it is done only where it may uncover something.
    constexpr std::size_t longestPrefix = 300;
    const std::string_view start = line.substr(0, longestPrefix);
    std::string bare;
    if (!head && (contains(start, "):20") || contains(start, "exception_print"))) {
        bare = m_prefixes.strip(line).text;
        head = parseCannHead(bare);
    }
    if (const std::string_view text = bare.empty() ? line : bare; RegisterDumpReader::concerns(text)) {
        m_dumps.addLine(m_lineNumber, text);
        if (!head)
            return;
    }

    if (!head && (isSuspect || contains(line.substr(0, 160), "ERROR")))
        m_hasErrors = true;
    if (head) { // Nothing runs on across the start of a record.
        noteHead(*head);
        m_linesToFollow = 0;
        m_recent.clear();
        isSuspect = isSuspect && m_seen.insert(std::hash<std::string_view>()(line)).second;
    }

    // A long passage is best cut before an indented line, which starts a message.
    const std::size_t room = line.starts_with("  ") ? passageBytes : passageBytes * 16;
    if (m_linesToFollow == 0 || m_passage.tight().size() > room)
        readPassage();

    if (isSuspect) {
        for (; !m_recent.empty(); m_recent.pop_front())
            m_passage.addLine(m_recent.front().first, m_recent.front().second, m_prefixes);
        m_linesToFollow = linesAfter + 1;
    }

    if (m_linesToFollow > 0) {
        m_passage.addLine(m_lineNumber, line, m_prefixes);
        --m_linesToFollow;
    } else if (!head || head->level == LogLevel::Error) {
        if (m_recent.size() == linesBefore)
            m_recent.pop_front();
        m_recent.emplace_back(m_lineNumber, line);
    }
}

void LogScanner::readPassage()
{
    if (m_passage.lines().empty())
        return;

    std::vector<LogRecord> records;
    m_messages.read(std::exchange(m_passage, {}), records);
    for (LogRecord& record : records) {
        if (m_sieve.keeps(record))
            m_content.records.push_back(std::move(record));
    }
}

LogContent LogScanner::finish()
{
    readPassage();
    for (Clue& error : m_errors.finish()) {
        LogRecord record{.speaker = {.pid = error.pid},
                         .hasLogHead = error.fields.contains("isCannRecord"),
                         .host = error.field("host")};
        record.clue = std::move(error);
        m_content.records.push_back(std::move(record));
    }
    m_content.reportedFaults = m_dumps.takeFaults();
    return std::move(m_content);
}

std::string originOfLog(const std::string& file)
{
    static const RE2 bundle(R"((.*/asys_output_\d+)/.*)", RE2::Latin1);
    static const RE2 vendorFolder(
        R"(dfx|log|logs|process_log|slog|host|device|cann|debug|run|security|plog|atrace|collection|firmware|system|event)"
        R"(|application|message|hisi_logs|extra-info|data-dump|kernel_meta|ops|graph|dump|compile|aicerror\w*|bbox|stackcore|device-os|(?:device|dev-os|device-app)-\d+)"
        R"(|(?:trace|ts_0_event|\w+_event)_\d+_[\d_]+)",
        RE2::Latin1);
    if (std::string root; RE2::FullMatch(file, bundle, &root))
        return root;

    Path folder = Path(file).parent_path();
    if (const std::string above = folder.parent_path().filename();
        above == "data-dump" || above == "ops" || above == "graph")
        folder = folder.parent_path();
    while (RE2::FullMatch(folder.filename().string(), vendorFolder))
        folder = folder.parent_path();
    return folder.string();
}

} // namespace faultline
