#pragma once

#include "core/case/logs/log_head.h"
#include "core/case/model/bundle.h"
#include "core/failures/aicore/reading/message_reader.h"
#include "core/failures/aicore/reading/register_dumps.h"
#include "core/failures/logs/error_scanner.h"
#include "core/failures/logs/log_record.h"
#include "core/failures/scan/record_budget.h"

#include <atomic>
#include <deque>
#include <unordered_set>

namespace faultline {

/// Whole lines of a log after the quick test. Pieces may be prepared side by side.
struct PreparedLines {
    /// Masks secrets, and finds the lines that deserve a closer look.
    explicit PreparedLines(std::string lines);

    std::string text;
    std::vector<std::size_t> suspects; ///< Ascending offsets, one inside each line that may be of a known message.
    std::vector<std::size_t> errors;   ///< Likewise, of each line that may tell of any error.
};

/// Goes through one text file. Only the lines near a suspect are read closely.
class LogScanner {
public:
    /// `sample` is the start of the file.
    LogScanner(const std::string& file, std::string_view sample, RecordBudget& budget);

    /// Takes the next piece of the file, and says what it holds.
    TextPiece addLines(const PreparedLines& lines);
    LogContent finish();

private:
    void addLine(std::string_view line, bool isSuspect);
    void noteHead(const LogHead& head);
    void readPassage();

    RecordBudget& m_budget;
    RecordSieve m_sieve{m_budget};
    LinePrefixes m_prefixes;
    LogContent m_content;
    MessageReader m_messages;
    RegisterDumpReader m_dumps;
    ErrorScanner m_errors;
    Passage m_passage;
    std::deque<std::pair<std::int64_t, std::string>> m_recent; ///< The lines just before, should a passage open.
    std::unordered_set<std::size_t> m_seen;                    ///< Hashes of the suspects that start a record.
    std::int64_t m_lineNumber = 0;
    int m_linesToFollow = 0;
    bool m_hasErrors = false;
};

/// The folder that holds all logs of the host that wrote this file. Lines are grouped only within it.
std::string originOfLog(const std::string& file);

} // namespace faultline
