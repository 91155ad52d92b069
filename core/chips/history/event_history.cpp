#include "core/chips/history/event_history.h"

#include "core/case/logs/log_head.h"
#include "core/failures/timeline_link.h"

#include <fmt/core.h>

#include <set>

namespace faultline::chips {

namespace {

/// The name of a folder or in a line may be a pod's, so it counts only if the history knows that host.
std::string hostOfEvent(const failures::Failure& event, const NamedHost& named, bool hasOneHost, const History& history)
{
    if (!named.name.empty() && (hasOneHost || failures::pathNamesHost(event.origin, plainHostName(named.name))))
        return plainHostName(named.name);
    if (std::string fetched = fetchedHostOf(event.verdict.evidence.front().file); !fetched.empty())
        return fetched;
    const std::set<std::string> known = history.hostNames();
    const auto found = std::ranges::find_if(known, [&event](const std::string& name) {
        return name == event.host || failures::pathNamesHost(event.origin, name);
    });
    return found == known.end() ? std::string() : *found;
}

} // namespace

std::vector<PastFault> pastEventsOf(failures::Diagnosis& diagnosis, const NamedHost& named,
                                    std::optional<Nanos> utcOffset, const History& history)
{
    std::set<std::string> hosts;
    for (const failures::RootCause::Rank& rank : diagnosis.rootCause.ranks)
        hosts.insert(rank.place.host);

    std::vector<PastFault> events;
    for (failures::Failure& problem : diagnosis.failures) {
        failures::Verdict& verdict = problem.verdict;
        if (problem.aiCore || verdict.blame != failures::Blame::Hardware || !problem.device || verdict.evidence.empty())
            continue;
        const std::string host = hostOfEvent(problem, named, hosts.size() <= 1, history);
        if (host.empty()) {
            verdict.history.push_back(msg("The history does not know this host, so the event counts against no chip. "
                                          "Name the host with `faultline diagnose --host`."));
            continue;
        }

        const std::optional<Nanos> clock = parseClock(problem.time.value_or(""));
        events.push_back({.key = fingerprintOf(fmt::format("{} {} {} {}", history.nameOfHost(host), *problem.device,
                                                           problem.time.value_or(""), verdict.evidence.front().text)),
                          .host = host,
                          .slot = problem.device,
                          .time = clock ? std::optional(Moment{*clock, utcOffset}) : std::nullopt,
                          .family = verdict.family,
                          .blame = verdict.blame,
                          .confidence = verdict.confidence,
                          .summary = verdict.summary,
                          .source = verdict.evidence.front().file});
        verdict.history.push_back(msg("It counts against chip %1 of %2.").with(*problem.device, host));
    }
    return events;
}

} // namespace faultline::chips
