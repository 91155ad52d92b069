#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace faultline::inline cases {

// Whose a line of a log is, and whether it tells of a crash. They are quick, since the Logs page asks for every line.

/// From a launcher's `[rank3]` near its start.
std::optional<std::int64_t> rankInLine(std::string_view line);
/// From a last part of the path such as `rank3`, `rank_3.log` or `worker_3.log`, or from the folder above that.
std::optional<std::int64_t> rankInPath(std::string_view path);
/// The word after the time in `May  8 09:56:25 node7 kernel: ...`. Empty for any other line.
std::string_view hostInSyslog(std::string_view line);

/// Follows the lines of one file, to tell which belong to a traceback, a crash or a kill. These rarely carry a level,
/// and a launcher may pass them on as INFO.
class CrashLines {
public:
    bool takes(std::string_view line);

private:
    int m_linesLeft = 0; ///< Of a traceback: how many may still follow without a sign of their own.
};

} // namespace faultline::inline cases
