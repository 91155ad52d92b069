#include "core/case/query/capture_runs.h"

#include "core/base/re2.h"

#include <algorithm>
#include <iterator>
#include <list>
#include <set>

// No file says which run of a job a capture belongs to, so it is inferred:
//
//   rank 0 on host A, 10:00 to 10:01      run 0
//   rank 1 on host B, 10:07 to 10:08      run 0, if it has the same steps and groups: B's clock is ahead
//   rank 0 on host A, 11:00 to 11:01      run 1
//
// `runsByTime` first joins captures that overlap in time, or nearly do, and never puts a rank into a run twice.
// `capturesByRun` then joins the runs that differ in nothing but their hosts' clocks.

namespace faultline::inline cases {

namespace {

/// The ranks of a run start their profilers within this time of each other.
constexpr Nanos longestStartDelay = 10 * oneSecond;

using ReplicaAndRank = std::pair<std::int64_t, std::int64_t>;

/// vLLM counts its ranks anew in each data-parallel replica, and names that in the folder.
ReplicaAndRank replicaAndRankOf(const Capture& capture)
{
    static const RE2 pattern(R"((?:^|[/_])dp(\d{1,6})_pp\d+_tp\d+_)", RE2::Latin1);
    std::int64_t replica = 0;
    RE2::PartialMatch(capture.label, pattern, &replica);
    return {replica, capture.rank.value_or(0)};
}

struct CaptureRun {
    TimeRange time;
    std::vector<const Capture*> captures;
    std::set<ReplicaAndRank> ranks;
    std::set<std::string> hosts;
    std::set<std::string> groups;
    std::set<std::int64_t> steps;

    void add(const Capture& capture)
    {
        const TimeRange own = capture.time.value_or(TimeRange());
        time = captures.empty() ? own : time.united(own);
        const bool repeatsSteps = !captures.empty() && std::ranges::equal(capture.steps, captures.back()->steps, {},
                                                                          &Step::number, &Step::number);
        captures.push_back(&capture);
        if (capture.rank)
            ranks.insert(replicaAndRankOf(capture));
        if (const std::optional<std::string> host = hostIdentityOf(capture))
            hosts.insert(*host);
        if (!repeatsSteps)
            std::ranges::transform(capture.steps, std::inserter(steps, steps.end()), &Step::number);
        for (const Track& track : capture.tracks) {
            if (track.layer == Layer::Communication)
                groups.insert(track.group);
        }
    }
};

template<typename Value>
bool haveOneInCommon(const std::set<Value>& some, const std::set<Value>& others)
{
    return std::ranges::any_of(others, [&](const Value& value) { return some.contains(value); });
}

/// Other ranks on other hosts that have recorded the same steps, and the same group if any.
bool differOnlyInClock(const CaptureRun& earlier, const CaptureRun& later)
{
    if (later.time.begin - earlier.time.end > largestHostSkew || earlier.ranks.empty() || later.ranks.empty())
        return false;
    if (haveOneInCommon(earlier.ranks, later.ranks) || haveOneInCommon(earlier.hosts, later.hosts))
        return false;
    if (earlier.groups.empty() && later.groups.empty())
        return !earlier.steps.empty() && earlier.steps == later.steps;

    const bool haveLikeSteps =
        (earlier.steps.empty() && later.steps.empty()) || haveOneInCommon(earlier.steps, later.steps);
    return haveLikeSteps && haveOneInCommon(earlier.groups, later.groups);
}

std::vector<CaptureRun> runsByTime(const Case& source)
{
    std::vector<const Capture*> captures;
    for (const Capture& capture : source.captures())
        captures.push_back(&capture);
    const auto timeOf = [](const Capture* capture) { return capture->time.value_or(TimeRange()); };
    std::ranges::stable_sort(captures, opensBefore, timeOf);

    std::vector<CaptureRun> runs;
    std::list<std::size_t> open;
    for (const Capture* capture : captures) {
        open.remove_if([&](std::size_t run) { return timeOf(capture).begin > runs[run].time.end + longestStartDelay; });
        auto run = std::ranges::find_if(open, [&](std::size_t known) {
            return !capture->rank || !runs[known].ranks.contains(replicaAndRankOf(*capture));
        });
        if (run == open.end()) {
            run = open.insert(open.end(), runs.size());
            runs.emplace_back();
        }
        runs[*run].add(*capture);
    }
    return runs;
}

} // namespace

std::optional<std::string> hostIdentityOf(const Capture& capture)
{
    const auto uid = capture.properties.find("host_uid");
    return uid == capture.properties.end() ? capture.host : uid->second;
}

std::vector<std::vector<const Capture*>> capturesByRun(const Case& source)
{
    constexpr std::size_t maxRunsBetween = 64;
    std::vector<CaptureRun> runs;
    for (CaptureRun& next : runsByTime(source)) {
        const std::span<CaptureRun> recent = std::span(runs).last(std::min(runs.size(), maxRunsBetween));
        const auto same =
            std::ranges::find_if(recent, [&](const CaptureRun& run) { return differOnlyInClock(run, next); });
        if (same == recent.end()) {
            runs.push_back(std::move(next));
            continue;
        }
        for (const Capture* capture : next.captures)
            same->add(*capture);
    }

    std::vector<std::vector<const Capture*>> captures;
    for (CaptureRun& run : runs) {
        std::ranges::sort(run.captures);
        captures.push_back(std::move(run.captures));
    }
    return captures;
}

} // namespace faultline::inline cases
