#include "core/failures/cluster/job.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/line_owner.h"
#include "core/case/logs/log_head.h"

#include <algorithm>

namespace faultline::failures {

namespace {

/// HCCL writes -1 or 4294967295 for none.
std::optional<std::int64_t> validNumber(const Clue& clue, const std::string& key)
{
    const std::optional<std::int64_t> number = clue.integer(key);
    return number >= 0 && number < std::int64_t{INT32_MAX} ? number : std::nullopt;
}

template<typename Key>
std::optional<ProcessId> lookUp(const std::map<Key, ProcessId>& processes, const Key& key)
{
    const auto found = processes.find(key);
    return found == processes.end() ? std::nullopt : std::optional(found->second);
}

void keepKnown(std::optional<std::int64_t>& known, std::optional<std::int64_t> other)
{
    if (!known)
        known = other;
}

} // namespace

Job::Job(const EvidenceIndex& index, const HostNames& hosts) : m_index(index), m_hosts(hosts)
{
    for (const Clue* clue : index.clues(ClueKind::GroupMember))
        addMember(*clue);
    for (const Clue* clue : index.clues(ClueKind::FailedCollective))
        addFailedCollective(*clue);
    for (const Clue* clue : index.clues(ClueKind::PeerWait))
        addWriter(*clue);
    for (const Clue* clue : index.clues(ClueKind::ErrorLine)) {
        if (clue->pid && clue->rank)
            addWriter(*clue);
    }

    for (const Clue* clue : index.clues(ClueKind::GroupMember)) {
        const std::optional<ProcessId> process = clue->fields.contains("tls") ? writerOf(*clue) : std::nullopt;
        if (process)
            m_processes[*process].tls = clue->field("tls");
    }
    addRanksOfJob();
    addSkews();
    indexProcesses();
}

std::string Job::nameOfHost(const std::string& origin) const
{
    return m_hosts.contains(origin) ? m_hosts.at(origin) : std::string();
}

ProcessId Job::addWriter(const Clue& clue)
{
    const auto [known, isNew] = m_byKey.try_emplace(clue.process(), m_processes.size());
    if (isNew) {
        const std::string host = nameOfHost(clue.origin);
        m_processes.push_back({.origin = clue.origin,
                               .place = {.host = host.empty() ? clue.host : host,
                                         .rank = m_index.rankOf(clue.process()),
                                         .pid = clue.pid}});
    }
    keepKnown(m_processes[known->second].place.rank, clue.rank);
    return known->second;
}

void Job::addMember(const Clue& clue)
{
    const std::optional<std::int64_t> physical = validNumber(clue, "physical");
    if (physical && clue.fields.contains("address"))
        m_devicesAtAddress[clue.field("address")] = {clue.origin, *physical};
    if (physical && clue.fields.contains("innerAddress"))
        m_devicesAtAddress[clue.origin + '\n' + clue.field("innerAddress")] = {clue.origin, *physical};
    if (const std::optional<std::int64_t> seconds = validNumber(clue, "timeout"); seconds > 0)
        m_collectiveLimit = *seconds * oneSecond;
    if (const std::optional<std::int64_t> seconds = validNumber(clue, "connectTimeout"); seconds > 0)
        m_connectLimit = *seconds * oneSecond;

    const std::optional<std::int64_t> rank = validNumber(clue, "rank");
    if (!rank && !(clue.pid && (physical || clue.fields.contains("hasRecovered"))))
        return;
    const ProcessId id = addWriter(clue);
    JobProcess& process = m_processes[id];
    keepKnown(process.place.device, physical);
    keepKnown(process.logicalDevice, validNumber(clue, "logical"));
    if (clue.fields.contains("hasRecovered"))
        process.recovery = std::max(process.recovery, parseClock(clue.time));
    if (clue.fields.contains("server"))
        process.server = addressOfServer(clue.field("server"));
    if (!rank)
        return;

    if (const std::optional<Nanos> time = parseClock(clue.time))
        process.start = std::min(*time, process.start.value_or(*time));
    process.lastGroup = clue.field("group");
    process.ranksInGroups[process.lastGroup] = *rank;
    CommGroup& group = m_groups[process.lastGroup];
    group.size = std::max(group.size, validNumber(clue, "size").value_or(0));
    group.members[*rank] = id;
}

void Job::addFailedCollective(const Clue& clue)
{
    const ProcessId id = addWriter(clue);
    const std::optional<std::int64_t> rank = validNumber(clue, "rank");
    const std::string name = groupOfCollective(id, clue);
    // On the AI CPU, `localRank` may count in a wider group, so a known rank stays.
    if (!rank || name.empty() || !m_processes[id].ranksInGroups.try_emplace(name, *rank).second)
        return;
    CommGroup& group = m_groups[name];
    group.size = std::max(group.size, validNumber(clue, "size").value_or(0));
    group.members.try_emplace(*rank, id);
}

std::string Job::groupOfCollective(ProcessId process, const Clue& collective) const
{
    if (collective.fields.contains("group"))
        return collective.field("group");
    std::string found;
    for (const auto& [name, rank] : m_processes.at(process).ranksInGroups) {
        if (name.size() > found.size() && contains(collective.field("tag"), name))
            found = name;
    }
    return found;
}

/// The largest group is the whole job, unless some process that has told its groups is not in it.
void Job::addRanksOfJob()
{
    const std::int64_t largest = largestGroupSize();
    const auto grouped =
        std::ranges::count_if(m_processes, [](const JobProcess& process) { return process.start.has_value(); });

    for (const auto& [name, group] : m_groups) {
        const auto isOtherRank = [&](const auto& member) {
            return m_processes[member.second].place.rank.value_or(member.first) != member.first;
        };
        if (group.size < largest || std::ssize(group.members) < grouped ||
            std::ranges::any_of(group.members, isOtherRank))
            continue;
        m_groupsOfWholeJob.insert(name);
        for (const auto& [rank, id] : group.members)
            m_processes[id].place.rank = rank;
    }
}

/// The ranks of a job join their first group within minutes, so a larger difference is that of the clocks.
void Job::addSkews()
{
    constexpr Nanos longestStart = 20 * oneMinute;
    std::map<std::string, Nanos> starts;
    Nanos first = latestTime;
    for (const JobProcess& process : m_processes) {
        if (!process.start)
            continue;
        Nanos& start = starts.try_emplace(process.origin, *process.start).first->second;
        start = std::min(start, *process.start);
        first = std::min(first, start);
    }
    for (const auto& [origin, start] : starts) {
        if (start - first > std::max(longestStart, m_connectLimit))
            m_skews[origin] = start - first;
    }
}

void Job::indexProcesses()
{
    for (ProcessId id = 0; id < m_processes.size(); ++id) {
        const JobProcess& process = m_processes[id];
        const Place& place = process.place;
        if (place.pid)
            m_byPid.try_emplace({process.origin, *place.pid}, id);
        if (place.rank)
            m_byRank.try_emplace(*place.rank, id);
        if (const std::optional<std::int64_t> device = place.device ? place.device : process.logicalDevice) {
            m_byDevice.try_emplace({process.origin, *device}, id);
            m_byServer.try_emplace(process.server + '/' + std::to_string(*device), id);
        }
    }
}

std::int64_t Job::largestGroupSize() const
{
    std::int64_t largest = 0;
    for (const auto& [name, group] : m_groups)
        largest = std::max(largest, group.size);
    return largest;
}

std::set<std::int64_t> Job::ranksWithLogs() const
{
    std::set<std::int64_t> ranks;
    for (const JobProcess& process : m_processes) {
        if (process.hasLogs && process.place.rank)
            ranks.insert(*process.place.rank);
    }
    return ranks;
}

std::int64_t Job::absentRankCount() const
{
    // A rank that has named no group may still have left its console.
    const std::set<std::int64_t> present = ranksWithLogs();
    std::int64_t absent = 0;
    for (const auto& [name, group] : m_groups) {
        const auto inRange = std::distance(present.begin(), present.lower_bound(group.size));
        absent = std::max(absent, group.size - std::max(std::ssize(group.members), isWholeJob(name) ? inRange : 0));
    }
    return absent;
}

std::vector<std::int64_t> Job::absentRanks() const
{
    constexpr std::int64_t largestJob = 100'000;
    const std::set<std::int64_t> present = ranksWithLogs();
    const std::int64_t size = m_groupsOfWholeJob.empty() ? 0 : std::min(largestGroupSize(), largestJob);
    std::vector<std::int64_t> absent;
    for (std::int64_t rank = 0; rank < size; ++rank) {
        if (!present.contains(rank))
            absent.push_back(rank);
    }
    return absent;
}

bool Job::leavesUnused(const std::string& origin, std::int64_t device) const
{
    // Devices 2n and 2n + 1 may be the dies of one chip.
    if (ofDevice(origin, device) || ofDevice(origin, device % 2 == 0 ? device + 1 : device - 1))
        return false;
    bool hasRank = false;
    for (const JobProcess& process : m_processes) {
        if (process.origin == origin && !process.place.device)
            return false;
        hasRank = hasRank || (process.origin == origin && process.start);
    }
    return hasRank && absentRankCount() == 0;
}

std::optional<ProcessId> Job::writerOf(const Clue& clue) const
{
    return lookUp(m_byKey, clue.process());
}

std::optional<ProcessId> Job::ofDevice(const std::string& origin, std::int64_t device) const
{
    return lookUp(m_byDevice, {origin, device});
}

std::optional<ProcessId> Job::ofGroupRank(const std::string& group, std::optional<std::int64_t> rank) const
{
    const auto found = m_groups.find(group);
    return rank && found != m_groups.end() ? lookUp(found->second.members, *rank) : std::nullopt;
}

std::optional<ProcessId> Job::atAddress(const std::string& address, ProcessId asker) const
{
    auto device = m_devicesAtAddress.find(m_processes.at(asker).origin + '\n' + address);
    if (device == m_devicesAtAddress.end())
        device = m_devicesAtAddress.find(address);
    return device == m_devicesAtAddress.end() ? std::nullopt : lookUp(m_byDevice, device->second);
}

std::optional<ProcessId> Job::atServer(const std::string& serverAndDevice) const
{
    const std::size_t slash = serverAndDevice.rfind('/');
    if (slash == std::string::npos)
        return std::nullopt;
    return lookUp(m_byServer, addressOfServer(serverAndDevice.substr(0, slash)) + serverAndDevice.substr(slash));
}

ProcessId Job::findOrAdd(Place place, const std::string& origin, bool hasLogs)
{
    std::optional<ProcessId> known =
        place.rank ? lookUp(m_byRank, *place.rank) : lookUp(m_absentByAddress, place.address);
    if (!known && place.pid)
        known = lookUp(m_byPid, {origin, *place.pid});
    if (!known && place.device)
        known = ofDevice(origin, *place.device);
    if (known)
        return *known;

    const ProcessId id = m_processes.size();
    if (place.rank)
        m_byRank[*place.rank] = id;
    else if (!place.address.empty())
        m_absentByAddress[place.address] = id;
    else if (place.pid)
        m_byPid[{origin, *place.pid}] = id;
    else if (place.device)
        m_byDevice[{origin, *place.device}] = id;
    place.host = nameOfHost(origin);
    m_processes.push_back({.origin = origin, .place = std::move(place), .hasLogs = hasLogs});
    return id;
}

std::optional<ProcessId> Job::processOf(const Failure& failure) const
{
    std::optional<ProcessId> process = lookUp(m_byKey, failure.process);
    if (!process && failure.pid)
        process = lookUp(m_byPid, {failure.origin, *failure.pid});
    if (!process && failure.rank)
        process = lookUp(m_byRank, *failure.rank);
    if (!process && failure.device)
        process = ofDevice(failure.origin, *failure.device);
    return process;
}

std::optional<ProcessId> Job::locate(Failure& failure) const
{
    if (!failure.rank && !failure.verdict.evidence.empty() && !failure.process.empty())
        keepKnown(failure.rank, m_index.rankOf(failure.process));
    const std::optional<ProcessId> process = processOf(failure);
    if (process) {
        const Place& place = m_processes[*process].place;
        keepKnown(failure.rank, place.rank);
        keepKnown(failure.device, place.device);
        keepKnown(failure.pid, place.pid);
    }
    if (!failure.rank && !failure.verdict.evidence.empty() && !failure.process.empty())
        failure.rank = rankInPath(failure.verdict.evidence.front().file);

    if (const std::string host = nameOfHost(failure.origin); !host.empty())
        failure.host = host;
    else if (failure.host.empty())
        failure.host = m_index.hostOf(failure.process);
    return process ? process : processOf(failure);
}

std::optional<Nanos> Job::commonClock(const std::string& origin, const std::string& time) const
{
    const std::optional<Nanos> clock = parseClock(time);
    return clock && m_skews.contains(origin) ? *clock - m_skews.at(origin) : clock;
}

Nanos Job::largestSkew() const
{
    Nanos largest = 0;
    for (const auto& [origin, skew] : m_skews)
        largest = std::max(largest, skew);
    return largest;
}

} // namespace faultline::failures
