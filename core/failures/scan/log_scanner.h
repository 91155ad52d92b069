#pragma once

#include "core/case/logs/log_head.h"
#include "core/case/model/bundle.h"
#include "core/failures/aicore/reading/message_reader.h"
#include "core/failures/aicore/reading/register_dumps.h"
#include "core/failures/logs/error_scanner.h"
#include "core/failures/logs/log_record.h"
#include "core/failures/logs/record_joiner.h"
#include "core/failures/scan/line_sieve.h"
#include "core/failures/scan/record_budget.h"

#include <atomic>
#include <deque>
#include <unordered_set>

namespace faultline::failures {

/// Goes through one text file. Only the lines near a hit of the sieve are read closely.
class LogScanner {
public:
    /// `sample` is the start of the file.
    LogScanner(const std::string& file, std::string_view sample, const Catalogue& catalogue, RecordBudget& budget);
    LogScanner(const LogScanner&) = delete;
    LogScanner& operator=(const LogScanner&) = delete;

    /// Takes the next piece of the file, and says what it holds.
    TextPiece addLines(const SiftedLines& lines);
    LogContent finish();

private:
    void addLine(std::string_view line, SiftedLines::Hit hit);
    void followReports(std::string_view line, bool mayBeReport, std::optional<LogHead> head);
    void keep(LogRecord record);
    void noteHead(const LogHead& head);
    void readPassage();

    const Catalogue& m_catalogue;
    RecordBudget& m_budget;
    RecordSieve m_sieve{m_budget};
    LinePrefixes m_prefixes;
    LogContent m_content;
    MessageReader m_messages;
    RegisterDumpReader m_dumps;
    ErrorScanner m_errors;
    RecordJoiner m_joiner;
    Passage m_passage;
    std::deque<std::pair<std::int64_t, std::string>> m_recent; ///< The lines just before, should a passage open.
    std::unordered_set<std::size_t> m_seen;                    ///< Hashes of the suspects that start a record.
    std::int64_t m_lineNumber = 0;
    int m_linesToFollow = 0;
    bool m_hasErrors = false;
};

/// The folder that holds all logs of the host that wrote this file. Lines are grouped only within it.
std::string originOfLog(const std::string& file);

} // namespace faultline::failures
