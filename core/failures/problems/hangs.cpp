#include "core/failures/problems/hangs.h"

#include "core/base/knowledge.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/problems/problem_from_clues.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

// When a collective hangs, the ranks that report a timeout are those that waited. The cause is mostly another rank:
//
//   ranks 0, 1 and 3   AllReduce timed out at 10:31
//   rank 2             an AI Core fault at 10:00          rank 2 failed first
//
// `groupsOf` rebuilds each communication group from the lines that name its ranks and from their failed collectives.
// `culpritOf` then takes the first explanation that fits: a rank failed in another way, heartbeats name a rank, or a
// rank never entered the collective. If all ranks timed out, one may have called something else or come too late.

namespace faultline::failures {
namespace {

constexpr std::int64_t defaultTimeoutSeconds = 1836;
constexpr std::int64_t largestGroup = 100'000;

/// What one rank of a group was doing.
struct GroupRank {
    std::string process; ///< Empty if its logs are absent.
    std::optional<std::int64_t> pid;
    std::string address;              ///< `server/device`, as heartbeats name it.
    Clue stuck;                       ///< The fields of its failed collective's lines, merged.
    std::vector<const Clue*> lines;   ///< Empty unless it timed out.
    const Verdict* failure = nullptr; ///< An error of another kind.
    std::string failureTime;

    bool hasTimedOut() const { return !lines.empty() && stuck.field("taskType") != "SDMA"; }
};

struct Group {
    std::int64_t size = 0;
    std::map<std::int64_t, GroupRank> ranks;
    std::vector<const Clue*> timeouts;
};

struct Culprit {
    std::optional<std::int64_t> rank;
    std::string reason;
    Message clause;
    Confidence confidence = Confidence::Likely;
    std::vector<LogLine> evidence;
};

std::optional<std::int64_t> knownNumber(const Clue& clue, const std::string& key)
{
    const std::optional<std::int64_t> number = clue.integer(key);
    return number == std::int64_t{UINT32_MAX} ? std::nullopt : number;
}

/// A tag is the operation's name, then the group's; on the AI CPU it ends in the algorithm's.
std::string operationOf(const Clue& stuck)
{
    const std::string tag = stuck.field("tag");
    if (contains(tag, "SendRecv") && !contains(tag, "BatchSendRecv")) {
        if (contains(tag, "Receive"))
            return "Receive";
        return contains(tag, "SendExecutor") ? "Send" : "SendRecv";
    }
    return tag.empty() ? stuck.field("operation") : tag.substr(0, tag.find('_'));
}

/// The lines of a process's first failed collective, which HCCL prints in parts, merged.
GroupRank failedCollectiveOf(const std::vector<const Clue*>& clues)
{
    GroupRank state;
    for (const Clue* clue : clues) {
        const std::string group = clue->field("group");
        if (clue->kind != ClueKind::FailedCollective ||
            (!group.empty() && state.stuck.fields.contains("group") && group != state.stuck.field("group")))
            continue;
        for (const auto& [key, value] : clue->fields) {
            if (value != "4294967295")
                state.stuck.fields.emplace(key, value);
        }
        if (state.lines.empty())
            state.stuck.time = clue->time;
        state.lines.push_back(clue);
    }
    return state;
}

std::map<std::string, Group> groupsOf(const EvidenceIndex& index)
{
    std::map<std::string, Group> groups;
    std::map<std::pair<std::string, std::string>, std::int64_t> rankInGroup;
    for (const Clue* clue : index.clues(ClueKind::GroupMember)) {
        if (const auto rank = knownNumber(*clue, "rank")) {
            Group& group = groups[clue->field("group")];
            group.size = std::max(group.size, clue->integer("size").value_or(0));
            group.ranks[*rank] = {.process = clue->process(),
                                  .pid = clue->pid,
                                  .address = clue->field("address") + '/' + clue->field("device")};
            rankInGroup[{clue->field("group"), clue->process()}] = *rank;
        }
    }

    std::set<std::string> seen;
    for (const Clue* clue : index.clues(ClueKind::FailedCollective)) {
        if (!seen.insert(clue->process()).second)
            continue;
        const GroupRank failed = failedCollectiveOf(index.cluesOf(clue->process()));
        Group& group = groups[failed.stuck.field("group")];
        group.size = std::max(group.size, failed.stuck.integer("size").value_or(0));
        if (failed.hasTimedOut())
            std::ranges::copy(failed.lines, std::back_inserter(group.timeouts));

        // On the AI CPU, `localRank` may count in a wider group.
        const auto known = rankInGroup.find({failed.stuck.field("group"), clue->process()});
        if (const auto rank = known != rankInGroup.end() ? known->second : knownNumber(failed.stuck, "rank")) {
            GroupRank& state = group.ranks[*rank];
            state = {.process = clue->process(),
                     .pid = clue->pid,
                     .address = state.address,
                     .stuck = failed.stuck,
                     .lines = failed.lines};
        }
    }
    return groups;
}

void noteFailures(Group& group, std::span<const Failure> faults, const std::vector<Failure>& problems)
{
    std::map<std::string, GroupRank*> byProcess;
    for (auto& [rank, state] : group.ranks)
        byProcess[state.process] = &state;

    const auto note = [&](const std::string& process, const Verdict& verdict, const std::string& time) {
        GroupRank* state = byProcess.contains(process) ? byProcess.at(process) : nullptr;
        const bool followsOwnTimeout = state && state->hasTimedOut() && time > state->stuck.time;
        if (state && !followsOwnTimeout && (!state->failure || time < state->failureTime)) {
            state->failure = &verdict;
            state->failureTime = time;
        }
    };
    for (const Failure& fault : faults)
        note(fault.process, fault.verdict, fault.time.value_or(""));
    for (const Failure& problem : problems)
        note(problem.process, problem.verdict, problem.time.value_or(""));
}

std::optional<Culprit> rankThatFailedFirst(const Group& group)
{
    const auto order = [](const auto& entry) { return std::pair(!entry.second.failure, entry.second.failureTime); };
    const auto first = std::ranges::min_element(group.ranks, {}, order);
    if (first == group.ranks.end() || !first->second.failure)
        return std::nullopt;

    const Verdict& failure = *first->second.failure;
    return Culprit{.rank = first->first,
                   .reason = "failed_first",
                   .clause = msg("rank %1 failed first. %2").with(first->first, failure.summary),
                   .confidence = Confidence::Likely,
                   .evidence = {failure.evidence.front()}};
}

std::optional<Culprit> rankThatHeartbeatsName(const Group& group, const EvidenceIndex& index)
{
    std::vector<const Clue*> events;
    for (const auto& [rank, state] : group.ranks)
        std::ranges::copy_if(index.cluesOf(state.process), std::back_inserter(events),
                             [](const Clue* clue) { return clue->kind == ClueKind::Heartbeat; });

    // An event from long before belongs to something that the job got over.
    const std::optional<Nanos> timedOut = parseClock(group.timeouts.front()->time);
    std::erase_if(events, [&](const Clue* event) {
        return timedOut && parseClock(event->time).value_or(*timedOut) < *timedOut - 2 * oneHour;
    });
    if (events.empty())
        return std::nullopt;

    const auto urgency = [](const Clue* event) {
        return std::pair(!contains(lowerCase(event->field("status")), "cqe"), event->time);
    };
    const Clue& event = *std::ranges::min(events, {}, urgency);
    const std::string status = lowerCase(event.field("status"));
    const auto named =
        std::ranges::find(group.ranks, event.field("suspect"), [](const auto& entry) { return entry.second.address; });
    const auto rank = named == group.ranks.end() ? std::nullopt : std::optional(named->first);
    const Message who = rank ? msg("rank %1").with(*rank) : msg("the rank at %1").with(event.field("suspect"));

    const auto isMutual = [&](const Clue* other) {
        return other->field("suspect") == event.field("reporter") && other->field("reporter") == event.field("suspect");
    };
    if (contains(status, "cqe") || (contains(status, "lost") && std::ranges::any_of(events, isMutual)))
        return Culprit{.rank = rank,
                       .reason = "network",
                       .clause = msg("the network link of %1 failed.").with(who),
                       .confidence = Confidence::Likely,
                       .evidence = {event.line}};
    if (contains(status, "lost"))
        return Culprit{.rank = rank,
                       .reason = "lost",
                       .clause = msg("%1 stopped sending heartbeats, so its process or its link ended.").with(who),
                       .confidence = Confidence::Likely,
                       .evidence = {event.line}};
    return Culprit{.rank = rank,
                   .reason = "absent",
                   .clause = msg("%1 is alive, but makes no progress.").with(who),
                   .confidence = Confidence::Likely,
                   .evidence = {event.line}};
}

std::optional<Culprit> rankThatNeverEntered(const Group& group)
{
    // A send or receive waits for its peer only.
    std::set<std::int64_t> peers;
    bool isPointToPoint = true;
    for (const auto& [rank, state] : group.ranks) {
        if (state.hasTimedOut()) {
            isPointToPoint =
                isPointToPoint && contains(state.stuck.field("tag"), "SendRecv") && knownNumber(state.stuck, "peer");
            peers.insert(state.stuck.integer("peer").value_or(-1));
        }
    }

    std::vector<std::int64_t> silent;
    for (const auto& [rank, state] : group.ranks) {
        if (!state.hasTimedOut() && (!isPointToPoint || peers.contains(rank)))
            silent.push_back(rank);
    }
    if (silent.empty())
        return std::nullopt;
    if (silent.size() == 1)
        return Culprit{
            .rank = silent.front(),
            .reason = "absent",
            .clause = msg("rank %1 never entered it; its logs are here, and report no timeout.").with(silent.front())};

    silent.resize(std::min<std::size_t>(silent.size(), 16));
    return Culprit{
        .rank = std::nullopt,
        .reason = "absent",
        .clause = msg("several ranks never entered it, among them %1.").with(fmt::to_string(fmt::join(silent, ", "))),
        .confidence = Confidence::Possible};
}

std::optional<Culprit> rankThatCalledOtherwise(const Group& group)
{
    std::map<std::string, std::vector<std::int64_t>> ranksByCall;
    std::set<std::string> sequences;
    for (const auto& [rank, state] : group.ranks) {
        const std::string operation = operationOf(state.stuck);
        const bool isPaired = operation == "Send" || operation == "Receive";
        const bool hasOwnCount = operation.ends_with('V') || operation.ends_with("VC"); // AlltoAllV and the like.
        sequences.insert(state.stuck.field("sequence"));
        const std::string call = isPaired ? "SendRecv" : operation;
        const std::string count = hasOwnCount ? "any" : state.stuck.field("count");
        ranksByCall[fmt::format("{} × {} {}", call, count, state.stuck.field("dtype"))].push_back(rank);
    }
    if (ranksByCall.size() < 2 || sequences.size() > 1)
        return std::nullopt;

    const auto [odd, usual] =
        std::ranges::minmax(ranksByCall | std::views::transform([](const auto& entry) { return &entry; }), {},
                            [](const auto* entry) { return entry->second.size(); });
    const std::int64_t rank = odd->second.front();
    const bool isTie = odd->second.size() == usual->second.size();
    return Culprit{.rank = isTie ? std::nullopt : std::optional(rank),
                   .reason = "diverged",
                   .clause = msg("rank %1 called %2, but rank %3 called %4.")
                                 .with(rank, odd->first, usual->second.front(), usual->first),
                   .confidence = Confidence::Likely,
                   .evidence = {group.ranks.at(rank).lines.back()->line}};
}

std::optional<Culprit> rankThatCameLate(const Group& group, const EvidenceIndex& index)
{
    std::int64_t limit = defaultTimeoutSeconds;
    for (const Clue* clue : index.clues(ClueKind::GroupMember))
        limit = clue->integer("timeout").value_or(limit);

    const auto clockOf = [](const auto& entry) { return parseClock(entry.second.stuck.time).value_or(0); };
    const auto [first, last] = std::ranges::minmax_element(group.ranks, {}, clockOf);
    if (group.ranks.size() < 2 || clockOf(*first) == 0 || (clockOf(*last) - clockOf(*first)) / oneSecond < limit)
        return std::nullopt;
    return Culprit{.rank = last->first,
                   .reason = "late",
                   .clause = msg("rank %1 came %2 s after the first, and the limit is %3 s.")
                                 .with(last->first, (clockOf(*last) - clockOf(*first)) / oneSecond, limit),
                   .confidence = Confidence::Likely,
                   .evidence = {last->second.lines.front()->line}};
}

std::optional<Culprit> culpritOf(const Group& group, const EvidenceIndex& index)
{
    if (auto culprit = rankThatFailedFirst(group))
        return culprit;
    if (auto culprit = rankThatHeartbeatsName(group, index))
        return culprit;
    if (auto culprit = rankThatNeverEntered(group))
        return culprit;
    if (!std::ranges::all_of(group.ranks, [](const auto& entry) { return entry.second.hasTimedOut(); }))
        return std::nullopt;
    if (auto culprit = rankThatCalledOtherwise(group))
        return culprit;
    return rankThatCameLate(group, index);
}

Message stateOf(const GroupRank& state)
{
    if (state.failure)
        return msg("failed");
    if (state.hasTimedOut())
        return msg("timed out");
    return state.process.empty() ? msg("no logs") : msg("reported nothing");
}

Table rankTable(const std::string& name, Group group)
{
    for (std::int64_t rank = 0; rank < std::min(group.size, largestGroup); ++rank)
        group.ranks[rank];

    Table table{{{"rank", msg("Rank"), ColumnType::Identifier},
                 {"state", msg("State")},
                 {"group", msg("Group")},
                 {"operation", msg("Operation")},
                 {"sequence", msg("Sequence"), ColumnType::Identifier},
                 {"count", msg("Elements"), ColumnType::Count},
                 {"dtype", msg("Type")},
                 {"peer", msg("Peer"), ColumnType::Identifier},
                 {"pid", msg("Process"), ColumnType::Identifier},
                 {"time", msg("Time")}}};
    for (const auto& [rank, state] : group.ranks) {
        const Clue& stuck = state.stuck;
        table.rows.push_back({{rank, stateOf(state), cellUnlessEmpty(name), cellUnlessEmpty(operationOf(stuck)),
                               cellOf(stuck.integer("sequence")), cellOf(stuck.integer("count")),
                               cellUnlessEmpty(stuck.field("dtype")), cellOf(stuck.integer("peer")), cellOf(state.pid),
                               cellUnlessEmpty(state.failure ? state.failureTime : stuck.time)}});
    }
    return table;
}

Failure hangOf(const std::string& name, const Group& group, const EvidenceIndex& index, const Catalogue& catalogue)
{
    Failure hang = problemOfKind("hccl_timeout", group.timeouts, catalogue);
    hang.hang.emplace();
    hang.process.clear();
    hang.pid.reset();
    hang.host.clear();
    hang.rank.reset();
    hang.hang->group = name.empty() ? std::nullopt : std::optional(name);
    hang.hang->ranks = rankTable(name, group);

    Verdict& verdict = hang.verdict;
    if (const std::int64_t absent = group.size - std::ssize(group.ranks); absent > 0)
        verdict.missing.push_back(
            msg("The logs of %1 of the %2 ranks are not here. Collect ~/ascend/log from every host.")
                .with(absent, group.size));

    const std::optional<Culprit> culprit = culpritOf(group, index);
    if (!culprit) {
        verdict.summary = msg("A collective timed out, and these logs do not show which rank delayed it.");
        verdict.confidence = Confidence::Possible;
        return hang;
    }

    hang.hang->culprit = culprit->rank;
    hang.hang->reason = culprit->reason;
    verdict.summary = msg("A collective timed out because %1").with(culprit->clause);
    verdict.blame = culprit->reason == "diverged" ? Blame::Software : Blame::Remote;
    verdict.confidence = culprit->confidence;
    verdict.nextSteps = nextStepsFor("hccl_timeout/" + culprit->reason);
    verdict.evidence.insert(verdict.evidence.begin(), culprit->evidence.begin(), culprit->evidence.end());
    return hang;
}

} // namespace

std::vector<Failure> hangsOf(const EvidenceIndex& index, const Catalogue& catalogue, std::span<const Failure> faults,
                             const std::vector<Failure>& failures)
{
    std::vector<Failure> hangs;
    for (auto& [name, group] : groupsOf(index)) {
        if (group.timeouts.empty())
            continue;
        noteFailures(group, faults, failures);
        hangs.push_back(hangOf(name, group, index, catalogue));
    }

    // The runtime and the watchdog report the same timeouts without their groups.
    std::vector<const Clue*> others;
    std::ranges::copy_if(index.clues(ClueKind::Signature), std::back_inserter(others),
                         [](const Clue* sign) { return sign->field("kind") == "hccl_timeout"; });
    if (hangs.empty() && !others.empty()) {
        hangs.push_back(problemOfKind("hccl_timeout", others, catalogue));
        hangs.back().verdict.missing = {
            msg("HCCL's own lines name the group and the operation. Collect ~/ascend/log from every host.")};
    }
    return hangs;
}

} // namespace faultline::failures
