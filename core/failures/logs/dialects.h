#pragma once

#include "core/base/time.h"
#include "core/case/logs/line_prefixes.h"

#include <optional>
#include <string>
#include <string_view>

namespace faultline::failures {

/// Which software has written a line. Each puts its own head before its words.
enum class Dialect : std::uint8_t {
    Plain,  ///< No head, as in a paste. It may be of any dialect.
    Cann,   ///< `[ERROR] RUNTIME(900,python):2025-05-08-09:56:18.526.761 ...`, or `EZ1001: [PID: 900] ...` on a console
    Syslog, ///< `May  8 09:56:25 node7 sshd[812]: ...`
    Dmesg,  ///< `[ 5123.401] ...`, `[Thu May  8 09:56:25 2025] ...`, or a line of the kernel in syslog
    Python, ///< `[rank3]: ...`, `2025-05-08 09:56:18,526 - ERROR - ...`, `ERROR 05-08 09:56:18 [core.py:845] ...`
    Launcher, ///< torchrun, DeepSpeed's launcher, Slurm and MPI
};

std::optional<Dialect> dialectNamed(std::string_view name);

/// Stands for the year in a time whose line leaves it out.
constexpr std::string_view unknownYear = "0000";

/// What a line says about its own origin. What it does not say is empty.
struct LineOrigin {
    Dialect dialect = Dialect::Plain;
    std::string host;
    std::optional<std::int64_t> pid;
    std::optional<std::int64_t> rank;
    std::string time; ///< Local, and spelled as CANN does: `2025-05-08-09:56:18.526.761`, or only to the second.
    /// The process that syslog names. That is often a shell or a container's daemon that passes the line on.
    std::optional<std::int64_t> syslogPid;
};

/// `line` is as it stands in the file. `message` is the same without the prefixes that gave `bare`, or one of the
/// messages that it holds.
LineOrigin originOfLine(std::string_view line, const BareLine& bare, std::string_view message);

/// From `[rank3]` among the prefixes of a line.
std::optional<std::int64_t> rankInPrefix(std::string_view prefix);

/// Gives a time of the `unknownYear` the year that brings it nearest to `near`. Without that, it is empty.
std::string withYear(const std::string& time, std::optional<Nanos> near);

} // namespace faultline::failures
