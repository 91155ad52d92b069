#include "core/failures/cluster/logged_waits.h"

#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/case/query/job_rank.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::failures {

namespace {

/// The parts of one report follow each other at once.
bool isPartOf(const LoggedWait& wait, const Clue& clue, const std::string& group)
{
    return wait.isCollective() && clue.kind == ClueKind::FailedCollective &&
           (group.empty() || wait.group.empty() || group == wait.group);
}

bool isBeforeRecovery(const JobProcess& process, const Clue& clue)
{
    const std::optional<Nanos> clock = parseClock(clue.time);
    return clock && clock < process.recovery;
}

std::map<ProcessId, LoggedWait> firstWaitsOf(const Job& job)
{
    std::vector<const Clue*> clues = job.index().clues(ClueKind::FailedCollective);
    std::ranges::copy_if(job.index().clues(ClueKind::PeerWait), std::back_inserter(clues), [](const Clue* clue) {
        return clue->field("stage") != "resending" && !clue->fields.contains("arrived");
    });
    std::ranges::stable_sort(
        clues, {}, [](const Clue* clue) { return std::pair(clue->time.empty(), std::string_view(clue->time)); });

    std::map<ProcessId, LoggedWait> waits;
    for (const Clue* clue : clues) {
        const ProcessId process = job.writerOf(*clue).value_or(0);
        if (isBeforeRecovery(job.processes().at(process), *clue))
            continue;
        const std::string group = clue->kind == ClueKind::FailedCollective ? job.groupOfCollective(process, *clue) : "";
        const auto [entry, isNew] =
            waits.try_emplace(process, LoggedWait{.fields = {.kind = clue->kind, .time = clue->time},
                                                  .clock = job.commonClock(clue->origin, clue->time)});
        LoggedWait& wait = entry->second;
        if (!isNew && !isPartOf(wait, *clue, group))
            continue;

        wait.lines.push_back(clue);
        if (wait.group.empty())
            wait.group = group;
        for (const auto& [key, value] : clue->fields) {
            if (value != "4294967295")
                wait.fields.fields.emplace(key, value);
        }
    }

    // A failed copy is an error of its own, and no wait.
    std::erase_if(waits, [](const auto& entry) { return entry.second.fields.field("taskType") == "SDMA"; });
    return waits;
}

std::optional<ProcessId> peerOfConnection(Job& job, ProcessId process, const Clue& wait)
{
    const std::string origin = job.processes().at(process).origin;
    if (const std::optional<std::int64_t> device = wait.integer("peerDevice"))
        return job.findOrAdd({.device = device}, origin, false);

    const std::string address = wait.field("peerAddress") + wait.field("peerServer");
    if (address.empty())
        return std::nullopt;
    if (const std::optional<ProcessId> peer =
            wait.fields.contains("peerServer") ? job.atServer(address) : job.atAddress(address, process))
        return peer;

    // The line gives the peer's rank in a group that it does not name. That is clear only if there is just one.
    const std::map<std::string, std::int64_t>& groups = job.processes().at(process).ranksInGroups;
    const bool isOfWholeJob = groups.size() == 1 && job.isWholeJob(groups.begin()->first);
    return job.findOrAdd({.rank = isOfWholeJob ? wait.integer("peerRank") : std::nullopt, .address = address}, {},
                         false);
}

/// Adds it to the job if its logs are not here.
ProcessId memberOfGroup(Job& job, const std::string& group, std::int64_t rank)
{
    if (const std::optional<ProcessId> known = job.ofGroupRank(group, rank))
        return *known;
    const Place place =
        job.isWholeJob(group) ? Place{.rank = rank} : Place{.address = fmt::format("{} #{}", group, rank)};
    return job.findOrAdd(place, {}, false);
}

Wait waitOfCollective(Job& job, const LoggedWait& logged)
{
    const std::string operation = logged.operation();
    const Clue& fields = logged.fields;
    const bool isPointToPoint =
        contains(fields.field("tag"), "SendRecv") || operation == "Send" || operation == "Receive";
    if (const std::optional<std::int64_t> peer = fields.integer("peer");
        isPointToPoint && peer && !logged.group.empty())
        return {.peer = memberOfGroup(job, logged.group, *peer)};
    const bool hasOwnCount = operation.ends_with('V') || operation.ends_with("VC"); // AlltoAllV and the like.
    std::string call = isPointToPoint ? "SendRecv" : operation;
    if (!hasOwnCount && fields.fields.contains("count"))
        call = fmt::format("{} × {} {}", call, fields.field("count"), fields.field("dtype"));
    return {.group = logged.group, .sequence = fields.integer("sequence"), .call = call};
}

/// The group's root lists the ranks that have reached it. The others are missed, even if no log of theirs is here.
void addRanksThatNeverCame(Job& job, WaitGraph& graph)
{
    constexpr std::int64_t largestGroup = 100'000;
    std::map<std::string, std::set<std::int64_t>> arrived;
    for (const Clue* clue : job.index().clues(ClueKind::PeerWait)) {
        std::string list = clue->field("arrived");
        std::erase_if(list, [](char character) { return character == '[' || character == ']' || character == ';'; });
        for (const std::string_view number : split(list, ',')) {
            if (const std::optional<std::int64_t> rank = parseInteger(number))
                arrived[job.processes().at(job.writerOf(*clue).value_or(0)).lastGroup].insert(*rank);
        }
    }

    for (const auto& [name, ranks] : arrived) {
        const std::int64_t size = job.groups().contains(name) ? std::min(job.groups().at(name).size, largestGroup) : 0;
        for (std::int64_t rank = 0; rank < size; ++rank) {
            if (!ranks.contains(rank))
                graph.addMember(name, memberOfGroup(job, name, rank));
        }
    }
}

} // namespace

/// A tag is the operation's name, then the group's; on the AI CPU it ends in the algorithm's.
std::string LoggedWait::operation() const
{
    const std::string tag = fields.field("tag");
    if (!contains(tag, "SendRecv") || contains(tag, "BatchSendRecv"))
        return tag.substr(0, tag.find('_'));
    if (contains(tag, "Receive"))
        return "Receive";
    return contains(tag, "SendExecutor") ? "Send" : "SendRecv";
}

std::optional<Nanos> LoggedWaits::firstClock() const
{
    std::optional<Nanos> earliest;
    for (const auto& [process, wait] : first) {
        if (wait.clock && (!earliest || wait.clock < earliest))
            earliest = wait.clock;
    }
    return earliest;
}

LoggedWaits loggedWaitsOf(Job& job, const std::set<ProcessId>& victims)
{
    LoggedWaits waits{.first = firstWaitsOf(job)};
    for (const Clue* clue : job.index().clues(ClueKind::PeerWait)) {
        if (clue->field("stage") == "resending" &&
            !isBeforeRecovery(job.processes().at(job.writerOf(*clue).value_or(0)), *clue))
            waits.resendErrors.push_back(clue);
    }

    for (const auto& [name, group] : job.groups()) {
        for (const auto& [rank, process] : group.members)
            waits.graph.addMember(name, process);
    }
    addRanksThatNeverCame(job, waits.graph);

    for (auto& [process, wait] : waits.first) {
        if (wait.fields.field("stage") == "meeting")
            wait.group = job.processes().at(process).lastGroup;
        if (wait.isCollective())
            waits.graph.addWait(process, waitOfCollective(job, wait));
        else
            waits.graph.addWait(process, {.group = wait.group, .peer = peerOfConnection(job, process, wait.fields)});
    }
    for (const ProcessId victim : victims)
        waits.graph.addWait(victim, {});
    waits.graph.link();
    return waits;
}

} // namespace faultline::failures
