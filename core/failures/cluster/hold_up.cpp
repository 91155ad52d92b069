#include "core/failures/cluster/hold_up.h"

#include "core/case/query/job_rank.h"

#include <algorithm>

namespace faultline::failures {

namespace {

HoldUp divergenceOf(const Job& job, const WaitGraph& graph, ProcessId odd, std::optional<ProcessId> usual)
{
    const Wait& own = graph.waits().at(odd);
    for (const auto& [process, wait] : graph.waits()) {
        if (!usual && wait.group == own.group && !wait.call.empty() && wait.call != own.call)
            usual = process;
    }
    const ProcessId other = usual.value_or(odd);
    return {.reason = "diverged",
            .clause = msg("%1 called %2, but %3 called %4.")
                          .with(titleOfProcesses(job, {&odd, 1}), own.call, titleOfProcesses(job, {&other, 1}),
                                graph.waits().at(other).call)};
}

} // namespace

Message titleOfProcesses(const Job& job, std::span<const ProcessId> processes)
{
    constexpr std::size_t maxNamed = 3;
    std::vector<std::int64_t> ranks;
    std::vector<Message> titles;
    for (const ProcessId process : processes) {
        const Place& place = job.processes().at(process).place;
        if (place.rank)
            ranks.push_back(*place.rank);
        if (titles.size() < maxNamed)
            titles.push_back(place.title().empty() ? msg("an unknown rank") : place.title());
    }

    constexpr std::size_t longestRanges = 60;
    if (const std::string ranges = rankRanges(ranks);
        processes.size() > 1 && ranks.size() == processes.size() && ranges.size() <= longestRanges)
        return msg("Ranks %1").with(ranges);
    if (processes.size() > maxNamed)
        return msg("%1 and %2 more").with(joined(titles, "; "), processes.size() - maxNamed);
    return joined(titles, "; ");
}

HoldUp holdUpAmongWaiters(const Job& job, const WaitGraph& graph, const WaitGraph::Ends& ends)
{
    if (!ends.stuck.empty())
        return {.reason = "device_stuck",
                .culprits = ends.stuck,
                .clause = msg("%1 never finished a collective that the others of the group are past.")
                              .with(titleOfProcesses(job, ends.stuck)),
                .confidence = job.absentRankCount() > 0 ? Confidence::Possible : Confidence::Likely};
    if (!ends.diverged.empty()) {
        HoldUp holdUp = divergenceOf(job, graph, ends.diverged.front(), std::nullopt);
        holdUp.culprits = ends.diverged;
        return holdUp;
    }
    if (ends.tie)
        return divergenceOf(job, graph, ends.tie->first, ends.tie->second);

    const std::vector<ProcessId> circle = graph.circle();
    if (circle.empty())
        return {};
    const auto isInGroup = [&graph](ProcessId process) { return !graph.waits().at(process).group.empty(); };
    const bool mixesGroups = std::ranges::any_of(circle, isInGroup);
    return {.reason = mixesGroups ? "deadlock" : "network",
            .culprits = circle,
            .clause = msg("%1 wait for each other.").with(titleOfProcesses(job, circle)),
            .confidence = Confidence::Possible};
}

} // namespace faultline::failures
