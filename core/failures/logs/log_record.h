#pragma once

#include "core/base/time.h"
#include "core/case/model/fault.h"

namespace faultline {

/// Who wrote a line.
struct Speaker {
    std::optional<std::int64_t> pid;
    std::optional<std::int64_t> thread;
    std::string tag;           ///< A launcher's prefix, such as `[rank3]`.
    bool isPidCertain = false; ///< The runtime printed it. Otherwise it is taken from a line nearby.

    /// Equal for the lines of one process.
    std::string key() const { return pid ? std::to_string(*pid) : tag; }
};

/// A clue, and who said it.
struct LogRecord {
    Clue clue;
    Speaker speaker;
    bool hasLogHead = false; ///< It comes from a CANN log; otherwise from a console.
    std::string host;        ///< As a prefix of its line names it, or empty.
};

/// All that one file contributes.
struct LogContent {
    std::string origin; ///< The folder that holds the logs of the file's host.
    std::vector<LogRecord> records;
    std::vector<Fault> reportedFaults; ///< From register dumps and the like, to be joined with those of the records.
    bool hasLogLines = false;
    bool hasInfoLines = false;
    std::optional<TimeRange> clocks; ///< Of its first and last CANN record.
    std::uint64_t bytes = 0;
    std::string file;
    std::string digest; ///< Of its text.
};

} // namespace faultline
