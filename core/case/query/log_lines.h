#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"
#include "core/case/logs/log_head.h"
#include "core/case/model/bundle.h"

#include <set>

namespace faultline::inline cases {

/// The stored text of a case's logs, as one list of blocks.
class LogIndex {
public:
    struct Piece {
        BlockKey key;
        std::uint32_t file = 0;
        std::int64_t firstLine = 1;
        std::uint32_t lineCount = 0;
        bool hasErrors = false;
    };

    explicit LogIndex(const std::vector<Bundle>& bundles);

    const std::vector<std::string>& files() const { return m_files; }

    /// For each file: the folder of its host, where the logs of several hosts lie in a folder each. Else empty.
    const std::vector<std::string>& hostsOfFiles() const { return m_hostsOfFiles; }

    const std::vector<Piece>& pieces() const { return m_pieces; }

    /// The year to assume for syslog, which leaves it out.
    int year() const { return m_year; }

private:
    std::vector<std::string> m_files;
    std::vector<std::string> m_hostsOfFiles;
    std::vector<Piece> m_pieces;
    int m_year = 1970;
};

struct LogFilter {
    LogLevel lowestLevel = LogLevel::Unknown;
    std::string module;
    std::optional<std::int64_t> pid;
    std::string pattern; ///< A regular expression in RE2's syntax; letter case does not matter.
    std::string host;
    std::optional<std::int64_t> rank;
    std::string file;
    /// Whether tracebacks, crashes and kills pass at any level. Looking for errors is quicker without.
    bool keepsCrashes = false;
    /// For CANN's logs, which name only the process.
    std::map<std::int64_t, std::int64_t> ranksOfPids;
};

/// One line of a `LogIndex`. A line without a time of its own has that of the line before it.
struct LogEntry {
    static constexpr Nanos noClock = INT64_MAX;

    Nanos clock = noClock;
    std::uint32_t piece = 0;
    std::uint32_t line = 0;

    auto operator<=>(const LogEntry&) const = default;
};

struct LogSelection {
    std::vector<LogEntry> entries; ///< Merged by time. They take 16 bytes a line; the text stays in the case.
    bool isCut = false;
    std::set<std::string> modules; ///< Of all lines that were looked at.
    std::set<std::int64_t> pids;
    std::set<std::string> hosts;
    std::set<std::int64_t> ranks;
};

/// Keeps at most `limit` lines. Throws if the pattern is not valid.
LogSelection selectLogLines(const Case& source, const LogIndex& logs, const LogFilter& filter, std::size_t limit,
                            Progress& progress);

/// The position of a file's line in a selection.
std::optional<std::size_t> findLogLine(const LogIndex& logs, const LogSelection& selection, const std::string& file,
                                       std::int64_t line);

} // namespace faultline::inline cases
