#include "core/failures/cluster/wait_failures.h"

#include "core/base/knowledge.h"
#include "core/failures/problems/problem_from_clues.h"

#include <algorithm>

namespace faultline::failures {

namespace {

constexpr const char* timeoutKind = "hccl_timeout";
constexpr const char* linkKind = "hccl_link";

/// The lines of the first few waiters.
std::vector<const Clue*> linesOfWaits(const LoggedWaits& waits, bool ofCollectives)
{
    constexpr std::size_t maxLines = 24;
    std::vector<const Clue*> lines = ofCollectives ? std::vector<const Clue*>() : waits.resendErrors;
    for (const auto& [process, wait] : waits.first) {
        if (wait.isCollective() == ofCollectives)
            std::ranges::copy(wait.lines, std::back_inserter(lines));
    }
    std::ranges::stable_sort(
        lines, {}, [](const Clue* clue) { return std::pair(clue->time.empty(), std::string_view(clue->time)); });
    lines.resize(std::min(lines.size(), maxLines));
    return lines;
}

void forgetPlace(Failure& failure)
{
    failure.host.clear();
    failure.origin.clear();
    failure.process.clear();
    failure.frame.clear();
    failure.rank.reset();
    failure.device.reset();
    failure.pid.reset();
}

/// The group in which a culprit is missed, or else that of the first timeout.
std::string tellingGroup(const Job& job, const LoggedWaits& waits, const HoldUp& holdUp)
{
    const auto weightOf = [&](const auto& entry) {
        const LoggedWait& wait = entry.second;
        const bool hasCulprit =
            !holdUp.culprits.empty() && job.processes().at(holdUp.culprits.front()).ranksInGroups.contains(wait.group);
        return std::tuple(!wait.isCollective(), !hasCulprit, wait.clock);
    };
    return std::ranges::min_element(waits.first, {}, weightOf)->second.group;
}

Message stateOfRank(std::optional<ProcessId> process, const LoggedWaits& waits, const std::set<ProcessId>& failed)
{
    if (!process)
        return msg("no logs");
    if (failed.contains(*process))
        return msg("failed");
    return waits.graph.waits().contains(*process) ? msg("timed out") : msg("reported nothing");
}

Table tableOfGroup(const std::string& name, const Job& job, const LoggedWaits& waits, const std::set<ProcessId>& failed)
{
    constexpr std::int64_t largestGroup = 100'000;
    Table table{{{"rank", job.isWholeJob(name) ? msg("Rank") : msg("Rank in the group"), ColumnType::Identifier},
                 {"state", msg("State")},
                 {"group", msg("Group")},
                 {"operation", msg("Operation")},
                 {"sequence", msg("Sequence"), ColumnType::Identifier},
                 {"count", msg("Elements"), ColumnType::Count},
                 {"dtype", msg("Type")},
                 {"peer", msg("Peer"), ColumnType::Identifier},
                 {"pid", msg("Process"), ColumnType::Identifier},
                 {"time", msg("Time")},
                 {"host", msg("Host")},
                 {"job_rank", msg("Rank in the job"), ColumnType::Identifier}}};
    if (!job.groups().contains(name))
        return table;

    const CommGroup& group = job.groups().at(name);
    const std::int64_t size = std::max(group.size, group.members.empty() ? 0 : group.members.rbegin()->first + 1);
    const LoggedWait noWait;
    for (std::int64_t rank = 0; rank < std::min(size, largestGroup); ++rank) {
        const std::optional<ProcessId> process = job.ofGroupRank(name, rank);
        const Place place = process ? job.processes().at(*process).place : Place();
        const LoggedWait& wait = process && waits.first.contains(*process) ? waits.first.at(*process) : noWait;
        const Clue& fields = wait.fields;
        table.rows.push_back(
            {{rank, stateOfRank(process, waits, failed), cellUnlessEmpty(wait.group.empty() ? name : wait.group),
              cellUnlessEmpty(wait.operation()), cellOf(fields.integer("sequence")), cellOf(fields.integer("count")),
              cellUnlessEmpty(fields.field("dtype")), cellOf(fields.integer("peer")), cellOf(place.pid),
              cellUnlessEmpty(fields.time), cellUnlessEmpty(place.host), cellOf(place.rank)}});
    }
    return table;
}

void applyHoldUp(Failure& failure, const HoldUp& holdUp, const Message& because)
{
    Verdict& verdict = failure.verdict;
    verdict.summary = because.with(holdUp.clause);
    verdict.blame = holdUp.reason == "diverged" || holdUp.reason == "deadlock" ? Blame::Software : Blame::Remote;
    verdict.confidence = holdUp.confidence;

    // The first line is shown beside the failure's rank and time, so it stays a line of that process.
    const bool keepsFirstLine = !failure.process.empty() && !verdict.evidence.empty();
    verdict.evidence.insert(verdict.evidence.begin() + (keepsFirstLine ? 1 : 0), holdUp.evidence.begin(),
                            holdUp.evidence.end());
}

void explainCollective(Failure& failure, const Job& job, const LoggedWaits& waits, const HoldUp& holdUp,
                       const std::set<ProcessId>& failed)
{
    const std::string group = tellingGroup(job, waits, holdUp);
    HangDetails& hang = failure.hang.emplace();
    hang.group = group.empty() ? std::nullopt : std::optional(group);
    hang.ranks = tableOfGroup(group, job, waits, failed);
    forgetPlace(failure);

    Verdict& verdict = failure.verdict;
    if (job.groups().contains(group)) {
        const CommGroup& members = job.groups().at(group);
        if (const std::int64_t absent = members.size - std::ssize(members.members); absent > 0)
            verdict.missing.push_back(
                msg("The logs of %1 of the %2 ranks are not here. Collect ~/ascend/log from every host.")
                    .with(absent, members.size));
    }
    if (holdUp.reason.empty()) {
        verdict.summary = msg("A collective timed out, and these logs do not show which rank delayed it.");
        verdict.confidence = Confidence::Possible;
        return;
    }

    hang.reason = holdUp.reason;
    if (holdUp.culprits.size() == 1 && job.processes().at(holdUp.culprits.front()).ranksInGroups.contains(group))
        hang.culprit = job.processes().at(holdUp.culprits.front()).ranksInGroups.at(group);
    applyHoldUp(failure, holdUp, msg("A collective timed out because %1"));
    verdict.nextSteps = nextStepsFor("hccl_timeout/" + holdUp.reason);
}

} // namespace

std::vector<Failure> joinedWaitFailures(std::vector<Failure> victims, const Job& job, const LoggedWaits& waits,
                                        const Catalogue& catalogue)
{
    std::ranges::stable_sort(victims, {}, [&](const Failure& victim) {
        return job.commonClock(victim.origin, victim.time.value_or("")).value_or(latestTime);
    });

    // HCCL's own lines tell more than the runtime's and the watchdog's words on the same timeouts.
    std::map<std::string, Failure> byKind;
    if (const std::vector<const Clue*> lines = linesOfWaits(waits, true); !lines.empty())
        byKind.emplace(timeoutKind, problemOfKind(timeoutKind, lines, catalogue));
    for (const Failure& victim : victims) {
        const auto [joinedFailure, isFirst] = byKind.try_emplace(victim.verdict.family, victim);
        if (!isFirst && victim.place() != joinedFailure->second.place())
            ++joinedFailure->second.furtherRanks;
    }
    if (const std::vector<const Clue*> lines = linesOfWaits(waits, false); !lines.empty() && !byKind.contains(linkKind))
        byKind.emplace(linkKind, problemOfKind(linkKind, lines, catalogue));

    std::vector<Failure> failures;
    for (auto& [kind, failure] : byKind) {
        job.locate(failure);
        failures.push_back(std::move(failure));
    }
    return failures;
}

void explainWait(Failure& failure, const Job& job, const LoggedWaits& waits, const HoldUp& holdUp,
                 const std::set<ProcessId>& failed)
{
    Verdict& verdict = failure.verdict;
    const auto collectives = static_cast<std::size_t>(
        std::ranges::count_if(waits.first, [](const auto& entry) { return entry.second.isCollective(); }));
    if (verdict.family == timeoutKind && collectives > 0) {
        explainCollective(failure, job, waits, holdUp, failed);
        failure.furtherRanks = collectives - 1;
    } else if (verdict.family == timeoutKind) {
        verdict.missing = {
            msg("HCCL's own lines name the group and the operation. Collect ~/ascend/log from every host.")};
    } else if (verdict.family == linkKind && !holdUp.reason.empty()) {
        applyHoldUp(failure, holdUp, msg("A connection between ranks failed because %1"));
        if (holdUp.reason != "absent" && holdUp.reason != "late") {
            const std::vector<Message> steps = nextStepsFor("hccl_timeout/" + holdUp.reason);
            verdict.nextSteps.insert(verdict.nextSteps.begin(), steps.begin(), steps.end());
        }
    }
}

Failure failureOfSilentHang(const SilentHang& hang, const HoldUp& holdUp, const Job& job)
{
    Failure failure{.title = msg("Hang"), .layer = "communication", .hang = HangDetails{.ranks = hang.ranks}};
    Verdict& verdict = failure.verdict;
    verdict.family = "silent_hang";
    verdict.missing = hang.missing;
    verdict.against = {msg("Files that were taken at different moments of a healthy job can look the same.")};
    if (holdUp.reason.empty()) {
        verdict.summary = hang.waiters.empty()
                              ? msg("The ranks stand still in these files, but none is seen to wait for another. The "
                                    "job may hang, or only be idle or slow.")
                              : msg("The job hangs, and these files do not show which rank holds it up.");
        verdict.evidence = hang.holdUp.evidence;
        verdict.nextSteps = nextStepsFor("silent_hang");
        return failure;
    }

    applyHoldUp(failure, holdUp, msg("The job hangs because %1"));
    verdict.nextSteps = nextStepsFor("hccl_timeout/" + holdUp.reason);
    failure.hang->reason = holdUp.reason;
    if (holdUp.culprits.size() == 1)
        failure.hang->culprit = job.processes().at(holdUp.culprits.front()).place.rank;
    return failure;
}

} // namespace faultline::failures
