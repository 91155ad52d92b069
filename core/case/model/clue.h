#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace faultline::inline cases {

/// A quoted line and its place. `line` counts from 1, and is 0 for a file that has no lines.
struct LogLine {
    std::string file;
    std::int64_t line = 0;
    std::string text;
};

/// What a log line says. The values are stored in case files, so new ones go at the end. The importers
/// tell the groups below apart by range, and need a new kind named.
enum class ClueKind : std::uint8_t {
    // The runtime on an AI Core error.
    Trigger,
    CoreReport,
    Extension,
    Result,
    KernelLine,
    Status,
    Assertion,
    Operator,
    Arguments,
    Launch,
    Tensor,
    DumpFile,
    BadAddress,
    Location,
    AtomicStatus,

    // What the device and other sources report.
    RegisterDump,
    FirmwareRecord,
    CodeMismatch,
    HealthEvent,
    BlackBox,
    MemoryError,
    PageFault,
    AtomicClean,
    VendorConclusion,
    HostDetail,

    // Other failures.
    Signature, ///< A line that an entry of the catalogue matches. Its field `signature` is the id of that entry.
    GroupMember,
    FailedCollective,
    Heartbeat,
    ErrorLine, ///< Any error, whether or not a rule names it. Its field `weight` is an `ErrorWeight`.
    PeerWait,  ///< A connection to another device has failed. Its field `stage` says which kind.
    RankState, ///< What a rank is doing, from a flight recorder, a status file or a stack. See its field `form`.
};

/// A line that bears on a failure, with the values read from it.
struct Clue {
    ClueKind kind = ClueKind::Trigger;
    LogLine line;
    std::map<std::string, std::string> fields;
    std::string origin; ///< The folder that holds the logs of its host.
    std::optional<std::int64_t> pid;
    std::string time;                 ///< As logged, or empty.
    int namesake = 0;                 ///< Tells the processes apart that have one pid in one folder, as in containers.
    std::string host;                 ///< As its line names it, or empty.
    std::optional<std::int64_t> rank; ///< In the job.

    /// Empty or nothing if the line does not have it.
    std::string field(const std::string& key) const;
    std::optional<std::int64_t> integer(const std::string& key) const;
    std::optional<std::uint64_t> word(const std::string& key) const;

    /// Equal for the lines of one process. Without a pid, a file counts as one.
    std::string process() const;
};

} // namespace faultline::inline cases
