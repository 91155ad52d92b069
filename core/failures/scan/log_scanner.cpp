#include "core/failures/scan/log_scanner.h"

#include "core/base/path.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/catalogue/signature_matcher.h"
#include "core/failures/scan/signature_context.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

namespace faultline::failures {
namespace {

/// Enough for a record of 1,024 bytes on a narrow terminal.
constexpr std::size_t linesBefore = 4;
constexpr int linesAfter = 16;
constexpr std::size_t passageBytes = std::size_t{256} << 10;

} // namespace

LogScanner::LogScanner(const std::string& file, std::string_view sample, const Catalogue& catalogue,
                       RecordBudget& budget)
    : m_catalogue(catalogue),
      m_budget(budget),
      m_prefixes(sample),
      m_content{.origin = originOfLog(file), .file = file},
      m_messages(file, m_content.origin),
      m_dumps(file),
      m_errors(file, m_content.origin),
      m_joiner(file, [this](const JoinedRecord& record) {
          const bool hasLogHead = parseCannHead(record.lines.front().text).has_value();
          for (Clue& clue : matchSignatures(m_catalogue, record, m_content.file, m_content.origin)) {
              const Speaker speaker{.pid = clue.pid, .tag = record.speaker};
              keep({.clue = std::move(clue), .speaker = speaker, .hasLogHead = hasLogHead});
          }
      })
{}

TextPiece LogScanner::addLines(const SiftedLines& lines)
{
    const std::int64_t linesSoFar = m_lineNumber;
    m_hasErrors = false;
    m_content.bytes += lines.text.size();

    auto nextHit = lines.hits.begin();
    forEachLine(lines.text, [&](std::string_view line) {
        const auto end = static_cast<std::size_t>(line.data() - lines.text.data()) + line.size();
        SiftedLines::Hit hit;
        if (nextHit != lines.hits.end() && nextHit->start <= end)
            hit = *nextHit++;
        addLine(line, hit);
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

void LogScanner::addLine(std::string_view line, SiftedLines::Hit hit)
{
    ++m_lineNumber;
    const bool isHit = hit.mayBeReport || hit.mayBeError || hit.mayMatchSignature;
    if (isHit && m_catalogue.ignores(line)) {
        ++m_content.ignoredLines;
        m_hasErrors = true;
        m_errors.addIgnoredLine(m_lineNumber, line, m_prefixes);
        return;
    }

    const std::optional<LogHead> head = parseCannHead(line);
    m_content.isCut = m_content.isCut || (hit.mayBeReport && m_budget.forFaults <= 0);
    m_hasErrors = m_hasErrors || (hit.mayMatchSignature && !head);
    followReports(line, hit.mayBeReport && m_budget.forFaults > 0, head);
    m_errors.addLine(m_lineNumber, line, hit.mayBeError, m_prefixes);

    if (head && !hit.mayMatchSignature)
        m_joiner.passOver(m_lineNumber, *head);
    else if (isHit || m_joiner.hasOpenRecord())
        m_joiner.addLine(m_lineNumber, line, hit.mayMatchSignature, isHit, m_prefixes);
}

/// Gathers the lines around a hit into a passage, since a terminal may have broken a report anywhere.
void LogScanner::followReports(std::string_view line, bool mayBeReport, std::optional<LogHead> head)
{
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

    if (!head && (mayBeReport || contains(line.substr(0, 160), "ERROR")))
        m_hasErrors = true;
    if (head) { // Nothing runs on across the start of a record.
        noteHead(*head);
        m_linesToFollow = 0;
        m_recent.clear();
        mayBeReport = mayBeReport && m_seen.insert(std::hash<std::string_view>()(line)).second;
    }

    // A long passage is best cut before an indented line, which starts a message.
    const std::size_t room = line.starts_with("  ") ? passageBytes : passageBytes * 16;
    if (m_linesToFollow == 0 || m_passage.tight().size() > room)
        readPassage();

    if (mayBeReport) {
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
    for (LogRecord& record : records)
        keep(std::move(record));
}

void LogScanner::keep(LogRecord record)
{
    if (m_sieve.keeps(record))
        m_content.records.push_back(std::move(record));
    else if (m_budget.forFaults < 0 || m_budget.forOthers < 0)
        m_content.isCut = true;
}

LogContent LogScanner::finish()
{
    readPassage();
    m_joiner.finish();
    for (Clue& error : m_errors.finish()) {
        LogRecord record{.speaker = {.pid = error.pid}, .hasLogHead = error.fields.contains("isCannRecord")};
        record.clue = std::move(error);
        m_content.records.push_back(std::move(record));
    }
    completeSignatures(m_content.records, m_errors.survivedLines());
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
    static const RE2 collection(
        R"((.*?)/(?:process_log|device_log|environment_check|dl_log|dump_info|host_log|consoles|stacks-\w+|mindie/log)/.*)",
        RE2::Latin1);
    if (std::string root; RE2::FullMatch(file, bundle, &root) || RE2::FullMatch(file, collection, &root))
        return root;

    Path folder = Path(file).parent_path();
    if (const std::string above = folder.parent_path().filename();
        above == "data-dump" || above == "ops" || above == "graph")
        folder = folder.parent_path();
    while (RE2::FullMatch(folder.filename().string(), vendorFolder))
        folder = folder.parent_path();
    return folder.string();
}

} // namespace faultline::failures
