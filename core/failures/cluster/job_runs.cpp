// A new run begins on a host when a process takes a device that an earlier one had:
//
//   01:00   pid 410 on device 0, pid 417 on device 1      run 0
//   03:50   pid 902 on device 0, pid 909 on device 1      run 1
//
// Hosts with equally many runs are matched in order, which needs no common clock. Other hosts are matched by time.

#include "core/failures/cluster/job_runs.h"

#include "core/case/logs/log_head.h"

#include <algorithm>
#include <set>

namespace faultline::failures {

namespace {

/// Processes that start on one device within this time belong to one job.
constexpr Nanos longestStartOnDevice = oneMinute;
constexpr Nanos longestStartOnHost = oneHour;
/// The errors of one run lie at most a collective's time limit apart.
constexpr Nanos longestFailureOnHost = 3 * oneHour;

struct ProcessStart {
    std::string process;
    std::string device;
    Nanos time = latestTime;
};

using RunOnHost = std::vector<ProcessStart>;

/// By origin. Only a process that has joined a group counts, since helpers come and go.
std::map<std::string, std::vector<ProcessStart>> startsOfProcesses(std::span<const LogFacts> allFacts)
{
    std::map<std::pair<std::string, std::string>, ProcessStart> starts;
    for (const LogFacts& facts : allFacts) {
        for (const Clue& clue : facts.clues) {
            const bool joinsGroup = clue.kind == ClueKind::GroupMember && clue.fields.contains("rank");
            const std::optional<Nanos> time = joinsGroup ? parseClock(clue.time) : std::nullopt;
            if (!time)
                continue;
            ProcessStart& start = starts[{clue.origin, clue.process()}];
            start.process = clue.process();
            start.time = std::min(start.time, *time);
            if (clue.fields.contains("physical"))
                start.device = clue.field("server") + '/' + clue.field("physical");
            else if (start.device.empty())
                start.device = clue.field("server") + '/' + clue.field("logical") + '/' + clue.field("rank");
        }
    }

    std::map<std::string, std::vector<ProcessStart>> byOrigin;
    for (auto& [key, start] : starts)
        byOrigin[key.first].push_back(std::move(start));
    return byOrigin;
}

/// Where there are consoles alone, a rank's first error stands for its start, and the rank for its device.
std::map<std::string, std::vector<ProcessStart>> firstErrorsOfRanks(std::span<const LogFacts> allFacts)
{
    std::map<std::string, std::vector<ProcessStart>> byOrigin;
    std::set<std::string> seen;
    for (const LogFacts& facts : allFacts) {
        for (const Clue& clue : facts.clues) {
            const bool isOfRank = clue.kind == ClueKind::ErrorLine && clue.pid && clue.rank;
            const std::optional<Nanos> time = isOfRank ? parseClock(clue.time) : std::nullopt;
            if (time && seen.insert(clue.process()).second)
                byOrigin[clue.origin].push_back(
                    {.process = clue.process(), .device = std::to_string(clue.rank.value_or(0)), .time = *time});
        }
    }
    return byOrigin;
}

std::vector<RunOnHost> runsOnHost(std::vector<ProcessStart> starts, Nanos longestGap)
{
    std::ranges::stable_sort(starts, {}, &ProcessStart::time);
    std::vector<RunOnHost> runs;
    std::map<std::string, Nanos> takenDevices;
    for (const ProcessStart& start : starts) {
        const auto taken = takenDevices.find(start.device);
        const bool reusesDevice = taken != takenDevices.end() && start.time - taken->second > longestStartOnDevice;
        if (runs.empty() || reusesDevice || start.time - runs.back().back().time > longestGap) {
            runs.emplace_back();
            takenDevices.clear();
        }
        runs.back().push_back(start);
        takenDevices.try_emplace(start.device, start.time);
    }
    return runs;
}

std::size_t nearestRun(const std::vector<RunOnHost>& runs, Nanos time)
{
    const auto nearest =
        std::ranges::min_element(runs, {}, [time](const RunOnHost& run) { return std::abs(run.front().time - time); });
    return static_cast<std::size_t>(nearest - runs.begin());
}

bool holdsForAllRuns(const Clue& clue)
{
    return clue.kind == ClueKind::HostDetail || (clue.kind == ClueKind::GroupMember && !clue.pid);
}

} // namespace

JobRuns::JobRuns(std::span<const LogFacts> allFacts) : m_facts(allFacts)
{
    std::map<std::string, std::vector<RunOnHost>> hosts;
    const std::vector<RunOnHost>* most = nullptr;
    std::map<std::string, std::vector<ProcessStart>> startsOnHosts = startsOfProcesses(allFacts);
    const Nanos longestGap = startsOnHosts.empty() ? longestFailureOnHost : longestStartOnHost;
    if (startsOnHosts.empty())
        startsOnHosts = firstErrorsOfRanks(allFacts);
    for (auto& [origin, starts] : startsOnHosts) {
        const std::vector<RunOnHost>& runs = hosts[origin] = runsOnHost(std::move(starts), longestGap);
        if (!most || runs.size() > most->size())
            most = &runs;
    }
    if (!most)
        return;

    m_count = most->size();
    for (const auto& [origin, runs] : hosts) {
        for (std::size_t own = 0; own < runs.size(); ++own) {
            const std::size_t run = runs.size() == m_count ? own : nearestRun(*most, runs[own].front().time);
            m_startsOnHost[origin][runs[own].front().time] = run;
            for (const ProcessStart& start : runs[own])
                m_runOfProcess[start.process] = run;
        }
        if (&runs == most)
            m_startsOnHost[""] = m_startsOnHost[origin];
    }
}

std::optional<std::size_t> JobRuns::runOf(const std::string& process, const std::string& origin,
                                          const std::string& time) const
{
    if (m_count == 1)
        return 0;
    if (const auto known = m_runOfProcess.find(process); known != m_runOfProcess.end())
        return known->second;
    const std::optional<Nanos> clock = parseClock(time);
    if (!clock)
        return std::nullopt;

    const std::map<Nanos, std::size_t>& starts = m_startsOnHost.at(m_startsOnHost.contains(origin) ? origin : "");
    const auto next = starts.upper_bound(*clock);
    return next == starts.begin() ? next->second : std::prev(next)->second;
}

std::vector<std::vector<LogFacts>> JobRuns::factsOfEachRun() const
{
    std::vector<std::vector<LogFacts>> runs(m_count, std::vector<LogFacts>(1));
    for (const LogFacts& facts : m_facts) {
        // A line without a time goes with the nearest line of its file that has one.
        std::map<std::string, std::map<std::int64_t, std::size_t>> runsInFiles;
        std::vector<const Clue*> unplaced;
        for (const Clue& clue : facts.clues) {
            const std::optional<std::size_t> run =
                runOf(clue.process(), clue.origin, clue.time.empty() ? clue.field("loggedTime") : clue.time);
            if (holdsForAllRuns(clue)) {
                for (std::vector<LogFacts>& ofRun : runs)
                    ofRun.front().clues.push_back(clue);
            } else if (run) {
                runsInFiles[clue.line.file][clue.line.line] = *run;
                runs[*run].front().clues.push_back(clue);
            } else {
                unplaced.push_back(&clue);
            }
        }

        for (const Clue* clue : unplaced) {
            const std::map<std::int64_t, std::size_t>& placed = runsInFiles[clue->line.file];
            const auto next = placed.lower_bound(clue->line.line);
            runs[next == placed.end() ? m_count - 1 : next->second].front().clues.push_back(*clue);
        }
    }
    return runs;
}

} // namespace faultline::failures
