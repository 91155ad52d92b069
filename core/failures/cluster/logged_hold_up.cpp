#include "core/failures/cluster/logged_hold_up.h"

#include "core/base/text.h"
#include "core/case/logs/log_head.h"

#include <algorithm>
#include <functional>

namespace faultline::failures {

namespace {

Message titleOfProcess(const Job& job, ProcessId process)
{
    return titleOfProcesses(job, {&process, 1});
}

/// A device that several others cannot reach has lost its link. Otherwise either end may have.
HoldUp brokenLink(const Job& job, const LoggedWaits& waits)
{
    std::map<ProcessId, std::set<ProcessId>> reportersOfPeer;
    std::set<ProcessId> ends;
    for (const Clue* error : waits.resendErrors) {
        const ProcessId reporter = job.writerOf(*error).value_or(0);
        ends.insert(reporter);
        if (const std::optional<ProcessId> peer = job.atAddress(error->field("peerAddress"), reporter)) {
            reportersOfPeer[*peer].insert(reporter);
            ends.insert(*peer);
        }
    }
    if (ends.empty())
        return {};

    std::erase_if(reportersOfPeer, [](const auto& entry) { return entry.second.size() < 2; });
    HoldUp holdUp{.reason = "network", .evidence = {waits.resendErrors.front()->line}};
    if (reportersOfPeer.size() == 1) {
        const auto& [peer, reporters] = *reportersOfPeer.begin();
        holdUp.culprits = {peer};
        holdUp.clause = msg("the network link of %1 failed: %2 devices could not reach it.")
                            .with(titleOfProcess(job, peer), reporters.size());
        return holdUp;
    }
    holdUp.culprits.assign(ends.begin(), ends.end());
    holdUp.clause = msg("RoCE gave up resending on a link of %1. The fault may lie at either end, or in a switch.")
                        .with(titleOfProcesses(job, holdUp.culprits));
    holdUp.confidence = Confidence::Possible;
    return holdUp;
}

/// torchrun ends all ranks of a host when one fails, and a host may go down. The logs then cannot tell its ranks apart.
HoldUp silentHost(const Job& job, const std::vector<ProcessId>& absent)
{
    if (absent.size() < 2)
        return {};
    const JobProcess& first = job.processes().at(absent.front());
    const auto isOnHost = [&](const JobProcess& process) {
        return process.origin == first.origin && process.server == first.server && process.start;
    };
    const auto isAbsentOnHost = [&](ProcessId process) { return isOnHost(job.processes().at(process)); };
    if (!std::ranges::all_of(absent, isAbsentOnHost) ||
        std::ranges::count_if(job.processes(), isOnHost) != std::ssize(absent))
        return {};
    return {.reason = "lost",
            .culprits = absent,
            .clause = msg("all ranks of %1 stopped without a word: %2. Its console or its system log may say why.")
                          .with(first.place.host.empty() ? msg("one host") : verbatim(first.place.host),
                                titleOfProcesses(job, absent)),
            .confidence = Confidence::Possible};
}

/// An event from long before belongs to something that the job got over.
std::vector<const Clue*> recentHeartbeats(const Job& job, const LoggedWaits& waits)
{
    std::vector<const Clue*> events = job.index().clues(ClueKind::Heartbeat);
    const std::optional<Nanos> timedOut = waits.firstClock();
    std::erase_if(events, [&](const Clue* event) {
        return timedOut && job.commonClock(event->origin, event->time).value_or(*timedOut) < *timedOut - 2 * oneHour;
    });
    std::ranges::stable_sort(events, {}, [](const Clue* event) {
        return std::pair(!contains(lowerCase(event->field("status")), "cqe"), event->time);
    });
    return events;
}

HoldUp rankThatHeartbeatsName(Job& job, const LoggedWaits& waits)
{
    const std::vector<const Clue*> events = recentHeartbeats(job, waits);
    if (events.empty())
        return {};

    const Clue& event = *events.front();
    const std::string status = lowerCase(event.field("status"));
    const std::optional<ProcessId> known = job.atServer(event.field("suspect"));
    const ProcessId suspect = known ? *known : job.findOrAdd({.address = event.field("suspect")}, {}, false);
    const auto isMutual = [&](const Clue* other) {
        return other->field("suspect") == event.field("reporter") && other->field("reporter") == event.field("suspect");
    };

    HoldUp holdUp{.reason = "network", .culprits = {suspect}, .evidence = {event.line}};
    const Message who = titleOfProcess(job, suspect);
    if (contains(status, "cqe") || (contains(status, "lost") && std::ranges::any_of(events, isMutual))) {
        holdUp.clause = msg("the network link of %1 failed.").with(who);
    } else if (waits.first.contains(suspect)) {
        return {}; // It has waited too, and then ended.
    } else if (contains(status, "lost")) {
        holdUp.reason = "lost";
        holdUp.clause = msg("%1 stopped sending heartbeats, so its process or its link ended.").with(who);
    } else {
        holdUp.reason = "absent";
        holdUp.clause = msg("%1 is alive, but makes no progress.").with(who);
    }
    return holdUp;
}

HoldUp devicesWithOtherTls(const Job& job, const LoggedWaits& waits)
{
    const auto isSocket = [](const auto& entry) { return entry.second.fields.field("stage") == "socket"; };
    std::map<std::string, std::vector<ProcessId>> bySetting;
    for (ProcessId process = 0; process < job.processes().size(); ++process)
        bySetting[job.processes()[process].tls].push_back(process);
    bySetting.erase("");
    if (bySetting.size() < 2 || std::ranges::none_of(waits.first, isSocket))
        return {};

    const auto& [setting, fewest] =
        *std::ranges::min_element(bySetting, {}, [](const auto& entry) { return entry.second.size(); });
    return {.reason = "tls",
            .culprits = fewest,
            .clause = msg("the TLS switch of %1 is %2, unlike that of the other devices.")
                          .with(titleOfProcesses(job, fewest), setting)};
}

/// Of several ends of chains of links, that for which most wait.
HoldUp endOfLinks(const Job& job, const LoggedWaits& waits, const std::vector<ProcessId>& absent)
{
    constexpr std::size_t maxCompared = 64;
    const auto compared = std::span(absent).first(std::min(maxCompared, absent.size()));
    const ProcessId end =
        std::ranges::max(compared, {}, [&](ProcessId process) { return waits.graph.waiterCountOf(process); });
    const bool hasLogs = job.processes().at(end).hasLogs;
    const Message clause = hasLogs ? msg("the chain of waiting ends at %1, which waits for nobody.")
                                   : msg("the chain of waiting ends at %1, whose logs are not here.");
    return {.reason = "absent",
            .culprits = {end},
            .clause = clause.with(titleOfProcess(job, end)),
            .confidence = hasLogs && absent.size() == 1 ? Confidence::Likely : Confidence::Possible};
}

HoldUp ranksThatNeverEntered(const Job& job, const LoggedWaits& waits, const std::vector<ProcessId>& absent)
{
    if (absent.empty())
        return {};
    if (std::ranges::none_of(waits.first, [](const auto& entry) { return !entry.second.group.empty(); }))
        return endOfLinks(job, waits, absent);

    HoldUp holdUp{.reason = "absent", .culprits = absent};
    const Message who = titleOfProcesses(job, absent);
    if (absent.size() > 1)
        holdUp.clause = msg("several ranks never entered it, or were ended before they timed out: %1.").with(who);
    else if (job.processes().at(absent.front()).hasLogs)
        holdUp.clause = msg("%1 never entered it; its logs are here, and report no timeout.").with(who);
    else
        holdUp.clause = msg("%1 never came, and its logs are not here.").with(who);
    if (absent.size() > 1 || job.absentRankCount() > 0)
        holdUp.confidence = Confidence::Possible;
    return holdUp;
}

/// All have waited for the same time, so the one that gave up last had come last.
HoldUp rankThatCameLate(const Job& job, const LoggedWaits& waits)
{
    const auto clockOf = [](const auto& entry) { return entry.second.clock.value_or(0); };
    const auto [first, last] = std::ranges::minmax_element(waits.first, {}, clockOf);
    if (waits.first.size() < 2 || clockOf(*first) == 0 || first->second.group != last->second.group ||
        first->second.isCollective() != last->second.isCollective())
        return {};

    const Nanos limit = first->second.isCollective() ? job.collectiveLimit() : job.connectLimit();
    const Nanos delay = clockOf(*last) - clockOf(*first);
    if (delay < limit)
        return {};
    return {.reason = "late",
            .culprits = {last->first},
            .clause = msg("%1 came %2 s after the first, and the limit is %3 s.")
                          .with(titleOfProcess(job, last->first), delay / oneSecond, limit / oneSecond),
            .evidence = {last->second.lines.front()->line}};
}

/// Within one collective, each rank waits for a neighbour. One that others wait for may wait for its own device.
HoldUp rankThatWaitsForItself(const Job& job, const LoggedWaits& waits)
{
    std::set<ProcessId> awaited;
    for (const auto& [process, wait] : waits.first) {
        if (const std::optional<ProcessId> peer = job.ofGroupRank(wait.group, wait.fields.integer("peer")))
            awaited.insert(*peer);
    }
    std::erase_if(awaited, [&](ProcessId peer) {
        return !waits.first.contains(peer) || waits.first.at(peer).fields.field("peer") != "local";
    });
    if (awaited.size() != 1)
        return {};
    return {.reason = "device_stuck",
            .culprits = {*awaited.begin()},
            .clause = msg("the others wait for %1, which waits for a task on its own device.")
                          .with(titleOfProcess(job, *awaited.begin())),
            .confidence = Confidence::Possible};
}

} // namespace

HoldUp holdUpInLogs(Job& job, const LoggedWaits& waits)
{
    if (waits.first.empty())
        return brokenLink(job, waits);

    const WaitGraph::Ends ends = waits.graph.ends();
    const std::vector<std::function<HoldUp()>> rules = {
        [&] { return brokenLink(job, waits); },
        [&] { return silentHost(job, ends.absent); },
        [&] { return rankThatHeartbeatsName(job, waits); },
        [&] { return devicesWithOtherTls(job, waits); },
        [&] { return ranksThatNeverEntered(job, waits, ends.absent); },
        [&] { return rankThatCameLate(job, waits); },
        [&] { return holdUpAmongWaiters(job, waits.graph, ends); },
        [&] { return rankThatWaitsForItself(job, waits); },
    };
    for (const auto& rule : rules) {
        if (HoldUp holdUp = rule(); !holdUp.reason.empty())
            return holdUp;
    }
    return {};
}

} // namespace faultline::failures
