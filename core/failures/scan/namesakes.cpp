#include "core/failures/scan/namesakes.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"

#include <algorithm>
#include <set>

// In a container, each restart of a job may get the same pid. With pid 17 in all of these files:
//
//   plog/plog-17_a.log   10:00 to 10:05, full       process 0
//   plog/plog-17_b.log   10:05 to 10:06             process 0, since it follows a full log
//   train.out            an error at 10:06          process 0, which has no console yet
//   plog/plog-17_c.log   14:00 to 14:02             process 1, since the log before it had room left
//
// The records of each host and pid are first cut into streams: one for a log, and one for each run in a console.
// In the order of time, a stream then joins a process that it continues or copies, else one that has no stream of
// that channel yet, else it starts a new process. The number of that process is the `namesake` of its records.

namespace faultline::failures {

namespace {

/// A console prints an error at about the time at which the process logs it.
constexpr Nanos longestConsoleDelay = 10 * oneMinute;

/// CANN starts a new file when one is full, which is at 1 MB at the least.
constexpr std::uint64_t smallestFullLog = 900'000;

/// The records of one pid in one file that belong together.
struct Stream {
    std::vector<LogRecord*> records;
    std::string file;
    bool isConsole = false;
    bool isFull = false;
    std::optional<TimeRange> clocks;
    std::set<std::string> times;

    /// A process has one log at a time in each folder, and one console.
    std::string channel() const { return isConsole ? "console" : file.substr(0, file.rfind('/')); }
};

using ProcessStreams = std::vector<const Stream*>;

Nanos distanceBetween(const Stream& one, const Stream& other)
{
    if (!one.clocks || !other.clocks)
        return 0;
    return std::max({Nanos{0}, one.clocks->begin - other.clocks->end, other.clocks->begin - one.clocks->end});
}

/// Whether they are copies, the two outputs of one console, or one log and the next.
bool areOfOneProcess(const Stream& earlier, const Stream& later)
{
    if (std::ranges::any_of(later.times, [&](const std::string& time) { return earlier.times.contains(time); }))
        return true;
    if (earlier.channel() != later.channel())
        return false;

    if (later.isConsole) {
        std::string first = earlier.file;
        std::string second = later.file;
        RE2::GlobalReplace(&first, "err", "out");
        RE2::GlobalReplace(&second, "err", "out");
        return first == second && distanceBetween(earlier, later) <= longestConsoleDelay;
    }
    const bool follows = earlier.clocks && later.clocks && earlier.clocks->end <= later.clocks->begin;
    return follows && (earlier.isFull || distanceBetween(earlier, later) <= oneSecond);
}

bool hasRoomFor(const ProcessStreams& process, const Stream& stream)
{
    const auto isSameChannel = [&](const Stream* other) { return other->channel() == stream.channel(); };
    const auto isNear = [&](const Stream* other) {
        const bool areBothLogs = !stream.isConsole && !other->isConsole;
        const bool isOfStart = !other->isConsole && contains(other->file, "/run/"); // It is silent while the job runs.
        return areBothLogs || isOfStart || distanceBetween(*other, stream) <= longestConsoleDelay;
    };
    const bool hasTimelessConsole = stream.isConsole && !stream.clocks;
    return (hasTimelessConsole || std::ranges::any_of(process, isNear)) && std::ranges::none_of(process, isSameChannel);
}

/// In the order of time, each stream joins the latest process that it fits.
void numberNamesakes(std::vector<Stream>& streams)
{
    constexpr std::size_t processesLookedAt = 64;
    std::ranges::stable_sort(streams, {},
                             [](const Stream& stream) { return stream.clocks ? stream.clocks->begin : latestTime; });

    std::vector<ProcessStreams> processes;
    for (const Stream& stream : streams) {
        const auto latest = processes.rbegin();
        const auto oldest = latest + static_cast<std::ptrdiff_t>(std::min(processes.size(), processesLookedAt));
        auto own = std::find_if(latest, oldest, [&](const ProcessStreams& process) {
            return std::ranges::any_of(process, [&](const Stream* other) { return areOfOneProcess(*other, stream); });
        });
        if (own == oldest)
            own = std::find_if(latest, oldest,
                               [&](const ProcessStreams& process) { return hasRoomFor(process, stream); });

        ProcessStreams& process = own == oldest ? processes.emplace_back() : *own;
        process.push_back(&stream);
        for (LogRecord* record : stream.records)
            record->clue.namesake = static_cast<int>(&process - processes.data());
    }
}

void separateHosts(LogContent& file)
{
    std::set<std::string> hosts;
    for (const LogRecord& record : file.records)
        hosts.insert(record.clue.host);
    hosts.erase("");
    for (LogRecord& record : file.records) {
        if (hosts.size() > 1 && !record.clue.host.empty())
            record.clue.origin += '/' + record.clue.host;
    }
}

/// The lines of a plog may carry another pid than its name, as across a container's boundary. The name then joins it
/// to the process's other logs. A report of an AI Core fault keeps the pid that it has printed.
void takePidOfFileName(LogContent& file)
{
    static const RE2 plog(R"(/plog-(?:parser-)?(\d{1,9})[_-][^/]*$)", RE2::Latin1);
    std::int64_t pid = 0;
    if (!RE2::PartialMatch(file.file, plog, &pid))
        return;

    std::set<std::int64_t> pids;
    bool tellsOfRanks = false;
    for (const LogRecord& record : file.records) {
        const ClueKind kind = record.clue.kind;
        if (kind < ClueKind::RegisterDump && kind != ClueKind::Trigger)
            return;
        tellsOfRanks = tellsOfRanks || kind == ClueKind::GroupMember || kind == ClueKind::FailedCollective ||
                       contains(record.clue.line.text, " HCCL(");
        pids.insert(record.clue.pid.value_or(pid));
    }
    if (pids.size() != 1 || !tellsOfRanks)
        return;
    for (LogRecord& record : file.records)
        record.clue.pid = pid;
}

/// A console that is appended to holds one run after another.
void addToStreams(LogRecord& record, const LogContent& file, std::vector<Stream>& streams)
{
    const std::optional<Nanos> clock = parseClock(record.clue.time);
    const bool isConsole = !file.clocks || !record.hasLogHead;
    Stream* stream = streams.empty() || streams.back().file != record.clue.line.file ? nullptr : &streams.back();
    if (stream && stream->isConsole && stream->clocks && clock && *clock > stream->clocks->end + longestConsoleDelay)
        stream = nullptr;
    if (!stream) {
        stream = &streams.emplace_back(
            Stream{.file = record.clue.line.file, .isConsole = isConsole, .isFull = file.bytes >= smallestFullLog});
        if (!isConsole)
            stream->clocks = file.clocks;
    }

    stream->records.push_back(&record);
    if (!clock)
        return;
    stream->clocks = TimeRange{*clock, *clock}.united(stream->clocks.value_or(TimeRange{*clock, *clock}));

    // A time in whole seconds may be that of two processes.
    if (record.clue.time.find('.') != std::string::npos)
        stream->times.insert(record.clue.time);
}

} // namespace

void tellProcessesApart(std::vector<LogContent>& files)
{
    std::map<std::pair<std::string, std::int64_t>, std::vector<Stream>> streamsOfPid;
    for (LogContent& file : files) {
        separateHosts(file);
        takePidOfFileName(file);
        std::vector<LogRecord*> inOrder;
        for (LogRecord& record : file.records)
            inOrder.push_back(&record);
        std::ranges::stable_sort(inOrder, {}, [](const LogRecord* record) { return record->clue.line.line; });

        for (LogRecord* record : inOrder) {
            if (record->clue.pid)
                addToStreams(*record, file, streamsOfPid[{record->clue.origin, *record->clue.pid}]);
        }
    }
    for (auto& [pid, streams] : streamsOfPid)
        numberNamesakes(streams);
}

} // namespace faultline::failures
