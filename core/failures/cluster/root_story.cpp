#include "core/failures/cluster/root_story.h"

#include "core/base/units.h"
#include "core/case/query/job_rank.h"

#include <algorithm>

namespace faultline::failures {

namespace {

std::vector<Place> placesOf(const Job& job, std::span<const ProcessId> processes)
{
    std::vector<Place> places;
    for (const ProcessId process : processes)
        places.push_back(job.processes().at(process).place);
    return places;
}

std::vector<RootCause::Rank> fatesOfRanks(const RunOutline& run)
{
    const std::set<ProcessId> roots(run.holdUp.culprits.begin(), run.holdUp.culprits.end());
    std::vector<RootCause::Rank> ranks;
    for (ProcessId id = 0; id < run.job.processes().size(); ++id) {
        const JobProcess& process = run.job.processes()[id];
        RankFate fate = RankFate::Silent;
        if (roots.contains(id))
            fate = RankFate::Root;
        else if (run.failed.contains(id))
            fate = RankFate::Failed;
        else if (run.waiters.contains(id) || run.waits.first.contains(id))
            fate = RankFate::Waited;
        if (process.hasLogs || fate == RankFate::Root)
            ranks.push_back({.place = process.place, .fate = fate});
    }
    std::ranges::stable_sort(ranks, {}, [](const RootCause::Rank& one) {
        return std::tie(one.place.rank, one.place.host, one.place.device);
    });
    return ranks;
}

/// All ranks get the scheduler's signal, so none of them is to blame.
bool wasStoppedFromOutside(const Failure& root)
{
    return root.verdict.family == "job_stopped" && root.verdict.confidence != Confidence::Possible;
}

Message conclusionOf(const Failure& root, const RootCause& cause, std::span<const Failure> failures)
{
    const Message who = root.place().title();
    const bool namesItsRank = root.hang || root.waitsForOthers();
    if (namesItsRank || who.empty() || wasStoppedFromOutside(root) || (!cause.concernsSeveralRanks() && !root.rank))
        return root.verdict.summary;

    const auto isAlike = [&root](const Failure& other) {
        return other.verdict.family == root.verdict.family && other.place() != root.place();
    };
    const auto alike = std::max(std::ranges::count_if(failures, isAlike), std::ssize(root.ranksAlike) - 1);
    const auto hasFailed = [](const RootCause::Rank& rank) { return rank.fate >= RankFate::Failed; };
    if (alike > 0 && alike + 1 == std::ssize(cause.ranks) && std::ranges::all_of(cause.ranks, hasFailed))
        return msg("All %1 ranks in these logs failed in the same way, so look for a cause that they share. %2")
            .with(alike + 1, root.verdict.summary);
    if (alike > 0)
        return msg("%1 failed first, and %2 more in the same way. %3").with(who, alike, root.verdict.summary);
    return cause.concernsSeveralRanks() ? msg("%1 failed first. %2").with(who, root.verdict.summary)
                                        : msg("%1 failed. %2").with(who, root.verdict.summary);
}

Message doubtOfAbsentRanks(const Job& job)
{
    constexpr std::size_t longestRanges = 60;
    const auto count = static_cast<std::size_t>(job.absentRankCount());
    Message which = counted(count, msg("%1 rank"), msg("%1 ranks"));
    if (const std::string ranges = rankRanges(job.absentRanks()); !ranges.empty() && ranges.size() <= longestRanges)
        which = msg("%1 (%2)").with(which, ranges);
    return msg("The logs of %1 are not here, and may show an earlier failure. Fetch them with `faultline capture "
               "collect`.")
        .with(which);
}

void addDoubts(const RunOutline& run, const Failure& root, RootCause& cause)
{
    const Job& job = run.job;
    for (const ProcessId culprit : run.holdUp.culprits) {
        if (!job.processes().at(culprit).hasLogs && cause.doubts.empty())
            cause.doubts.push_back(msg("Fetch the logs of %1. They should say why it did not answer.")
                                       .with(job.processes().at(culprit).place.title()));
    }
    if (job.absentRankCount() > std::ssize(cause.doubts))
        cause.doubts.push_back(doubtOfAbsentRanks(job));
    std::ranges::copy(run.doubts, std::back_inserter(cause.doubts));
    const auto lacksStart = std::ranges::count_if(
        run.waits.first, [&job](const auto& entry) { return !job.processes().at(entry.first).start; });
    if (lacksStart > 0 && run.holdUp.reason != "failed_first") {
        cause.doubts.push_back(msg("For %1 of the ranks that waited, the log of the start is missing, so their groups "
                                   "are not fully known. It lies in ~/ascend/log/run, "
                                   "unless it was rotated away.")
                                   .with(lacksStart));
        cause.confidence = Confidence::Possible;
    }
    if (job.largestSkew() > 0) {
        cause.doubts.push_back(msg("The clocks of the hosts differ by up to %1. The order of failures allows for that, "
                                   "but only to within minutes.")
                                   .with(formatDuration(job.largestSkew())));
        if (run.failed.size() > 1 || run.holdUp.reason == "late")
            cause.confidence = Confidence::Possible;
    }
    if (root.waitsForOthers() && run.holdUp.reason.empty() && cause.doubts.empty())
        cause.doubts.push_back(
            msg("Fetch the console, the plogs and the system log of every host, with `faultline capture collect`."));
}

Message drainAdviceOf(const Failure& root, const RunOutline& run, const RootCause& cause)
{
    std::set<std::string> hosts;
    for (const Place& place : cause.roots)
        hosts.insert(place.host);
    const bool hasOneHost = hosts.size() == 1 && !hosts.contains("");
    if (run.holdUp.reason == "network" && hasOneHost)
        return msg("Drain %1 until its links have been checked.").with(*hosts.begin());
    if (root.verdict.family == "host_kernel_crash" && hasOneHost)
        return msg("Drain %1 until the crash of its kernel is explained.").with(*hosts.begin());
    if (root.verdict.blame == Blame::Hardware && hasOneHost)
        return msg("Drain %1, and keep jobs off it until it has passed a stress test.").with(*hosts.begin());

    if (root.verdict.blame == Blame::Software && root.verdict.confidence != Confidence::Possible)
        return msg("No node needs to be drained: the cause is in software.");
    return {};
}

std::vector<RootCause::Moment> storyOf(const RunOutline& run, std::span<const Failure> failures)
{
    constexpr std::size_t maxFailuresTold = 6;
    std::multimap<Nanos, RootCause::Moment> moments;
    for (const Failure& failure : failures) {
        const std::optional<Nanos> clock = run.job.commonClock(failure.origin, failure.time.value_or(""));
        if (clock && !failure.hang)
            moments.insert(
                {*clock, {.time = failure.time.value_or(""), .who = failure.place().title(), .what = failure.title}});
    }
    while (moments.size() > maxFailuresTold)
        moments.erase(std::prev(moments.end()));

    std::multimap<Nanos, ProcessId> timeouts;
    for (const auto& [process, wait] : run.waits.first) {
        if (wait.clock && wait.isCollective())
            timeouts.emplace(*wait.clock, process);
    }
    const auto addTimeout = [&](const std::pair<const Nanos, ProcessId>& timeout, Message what) {
        moments.insert({timeout.first,
                        {.time = run.waits.first.at(timeout.second).fields.time,
                         .who = run.job.processes().at(timeout.second).place.title(),
                         .what = std::move(what)}});
    };
    if (!timeouts.empty())
        addTimeout(*timeouts.begin(), msg("The first to time out in a collective"));
    if (timeouts.size() > 1)
        addTimeout(*timeouts.rbegin(), msg("The last of %1 to time out").with(timeouts.size()));

    std::vector<RootCause::Moment> story;
    for (auto& [clock, moment] : moments)
        story.push_back(std::move(moment));
    return story;
}

} // namespace

RootCause rootCauseOf(const RunOutline& run, std::span<const Failure> failures)
{
    const auto root = std::ranges::find_if(failures, &Failure::isRoot);
    if (root == failures.end())
        return {};

    RootCause cause{.roots = placesOf(run.job, run.holdUp.culprits),
                    .confidence = root->verdict.confidence,
                    .story = storyOf(run, failures),
                    .ranks = fatesOfRanks(run)};
    if (cause.roots.empty() && !root->hang && !wasStoppedFromOutside(*root) && !root->waitsForOthers() &&
        root->place() != Place())
        cause.roots = {root->place()};
    if (!run.holdUp.culprits.empty())
        cause.chain = placesOf(run.job, run.graph.chainTo(run.holdUp.culprits.front()));
    cause.conclusion = conclusionOf(*root, cause, failures);
    cause.drain = drainAdviceOf(*root, run, cause);
    addDoubts(run, *root, cause);
    return cause;
}

std::map<std::string, Place> writersOfFiles(const Job& job)
{
    std::map<std::string, Place> writers;
    for (const ClueKind kind : {ClueKind::Signature, ClueKind::FailedCollective, ClueKind::PeerWait,
                                ClueKind::Heartbeat, ClueKind::ErrorLine}) {
        for (const Clue* clue : job.index().clues(kind)) {
            const std::optional<ProcessId> process = job.writerOf(*clue);
            if (!process)
                continue;
            const Place& place = job.processes().at(*process).place;
            Place& known = writers.try_emplace(clue->line.file, place).first->second;
            if (known != place)
                known = {.host = known.host == place.host ? place.host : ""};
        }
    }
    return writers;
}

} // namespace faultline::failures
