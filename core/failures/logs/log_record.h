#pragma once

#include "core/base/time.h"
#include "core/case/model/bundle.h"
#include "core/case/model/fault.h"

namespace faultline::failures {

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
    std::int64_t ignoredLines = 0; ///< Those that the catalogue says to ignore, and that would have counted otherwise.
    bool isCut = false;            ///< It has more records than the limit allows.
};

/// What the logs of one source say together.
struct LogFacts {
    CaptureId source = 0;
    std::vector<BundleFile> files;
    std::vector<Fault> faults;
    std::vector<Clue> clues; ///< Those that are no part of a fault's own report.
    std::int64_t ignoredLines = 0;
    bool isCut = false;
};

} // namespace faultline::failures
