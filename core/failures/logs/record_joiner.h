#pragma once

#include "core/case/logs/log_head.h"
#include "core/failures/logs/dialects.h"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace faultline::failures {

/// The lines with which one process says one thing, such as a traceback with its exception.
struct JoinedRecord {
    struct Line {
        std::int64_t number = 0;
        std::string text;     ///< Without the prefixes of launchers and terminals.
        LineOrigin origin;    ///< Completed from the lines before it.
        std::string headline; ///< The first words of the error that CANN is printing on a console, or empty.
        bool isWanted = false;
    };

    std::string speaker; ///< Equal for the lines of one process, as far as their prefixes tell.
    std::vector<Line> lines;
};

/// Joins the lines of one log into records, and tells who wrote each and when.
///
/// Ranks print into one console at once, so each speaker has a record of its own open. A line goes on with it while it
/// is indented, and the exception ends a traceback:
///
///     [rank1]: Traceback (most recent call last):       opens a record of rank 1
///     [rank0]: step 12 loss 2.1                         no part of it
///     [rank1]:   File "train.py", line 9, in main       goes on
///     [rank1]: RuntimeError: call aclnnAdd failed       goes on
///     [rank1]: EZ1001: [PID: 77] 2025-05-08-09:56:18    opens the next, and names the process of rank 1 from here on
class RecordJoiner {
public:
    using Sink = std::function<void(const JoinedRecord&)>;

    /// The sink gets the records that have a wanted line.
    RecordJoiner(const std::string& file, Sink sink);

    /// While a record is open, every line must be added. Otherwise it is enough to add those that may open one.
    bool hasOpenRecord() const { return m_openRecords > 0; }

    void addLine(std::int64_t number, std::string_view line, bool isWanted, bool mayOpenRecord,
                 const LinePrefixes& prefixes);
    /// The quick way for a record of CANN that is not wanted.
    void passOver(std::int64_t number, const LogHead& cannHead);

    void finish();

private:
    struct Speaker {
        JoinedRecord record;
        bool isInTraceback = false;
        std::optional<std::int64_t> pid;
        std::optional<std::int64_t> rank;

        // From CANN's last head or mark, which the next lines share.
        std::int64_t markedLine = 0;
        std::optional<Nanos> markedClock;
        std::string headline;
    };

    void addMessage(JoinedRecord::Line line, const std::string& tag, bool mayOpenRecord);
    void complete(JoinedRecord::Line& line, Speaker& speaker) const;
    void close(Speaker& speaker);
    void closeStaleRecords(std::int64_t number);

    Sink m_sink;
    std::optional<std::int64_t> m_hostPid;
    std::map<std::string, Speaker> m_speakers;
    std::size_t m_openRecords = 0;
    std::int64_t m_lastSweep = 0;
};

/// The process on the host that a device-side log belongs to. Its lines carry the pid that the device gave it.
std::optional<std::int64_t> hostPidOfDeviceLog(const std::string& file);

} // namespace faultline::failures
