#include "core/performance/cluster/outliers.h"

namespace faultline::performance {

// A rank is an outlier in a part of the step if it is far from the median of its peers in two ways: by 5% of the step
// time, so that it matters, and by three robust standard deviations, so that it is no usual spread.
//
//     step 100 ms, idle 4, 5, 5, 6, 33 ms       the last is an outlier
//     step 100 ms, idle 4, 12, 20, 28, 36 ms    none is, since all differ
//
// Only too much time counts, except in exposed communication. There the slow rank has least, as it waits for nobody.

namespace {

/// Of an even number, the lower of the two in the middle. So of two ranks, the faster is the normal one.
Nanos lowerMedianOf(std::vector<Nanos> times)
{
    const auto middle = times.begin() + (std::ssize(times) - 1) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

std::vector<Nanos> timesOfPeers(const std::vector<ClusterRank>& ranks, const std::vector<std::size_t>& peers,
                                StepPart part)
{
    std::vector<Nanos> times;
    for (const std::size_t place : peers)
        times.push_back(timeOf(ranks[place].step, part).value_or(0));
    return times;
}

void markOutliersInPart(std::vector<ClusterRank>& ranks, const std::vector<std::size_t>& peers, StepPart part)
{
    constexpr double leastShareOfStep = 0.05;
    constexpr double threeSigmasPerMedianDeviation = 3 * 1.4826;

    const std::vector<Nanos> times = timesOfPeers(ranks, peers, part);
    const Nanos median = lowerMedianOf(times);
    std::vector<Nanos> distances;
    for (const Nanos time : times)
        distances.push_back(std::abs(time - median));

    const auto stepTime = static_cast<double>(lowerMedianOf(timesOfPeers(ranks, peers, StepPart::StepTime)));
    const double usualSpread = threeSigmasPerMedianDeviation * static_cast<double>(lowerMedianOf(distances));
    const double limit = std::max(leastShareOfStep * stepTime, usualSpread);
    for (std::size_t index = 0; index < peers.size(); ++index) {
        const bool counts = times[index] > median || part == StepPart::Exposed;
        if (counts && static_cast<double>(distances[index]) > limit)
            ranks[peers[index]].outliers[part] = times[index] - median;
    }
}

} // namespace

std::vector<std::vector<std::size_t>> peerSetsOf(const std::vector<ClusterRank>& ranks)
{
    std::map<std::pair<std::size_t, MaybeNumber>, std::vector<std::size_t>> byKey;
    for (std::size_t place = 0; place < ranks.size(); ++place) {
        if (ranks[place].step.idle)
            byKey[{ranks[place].run, ranks[place].stage}].push_back(place);
    }

    std::vector<std::vector<std::size_t>> sets;
    for (auto& [key, peers] : byKey)
        sets.push_back(std::move(peers));
    return sets;
}

void markOutliers(std::vector<ClusterRank>& ranks)
{
    for (std::vector<std::size_t>& peers : peerSetsOf(ranks)) {
        // Cut data would look like idle time.
        std::erase_if(peers, [&](std::size_t place) { return ranks[place].step.isCut; });
        if (peers.size() < 2)
            continue;
        for (const StepPart part : allStepParts) {
            // Of two ranks, one waits for the other. That does not make both stand out.
            if (part != StepPart::Exposed || peers.size() > 2)
                markOutliersInPart(ranks, peers, part);
        }
    }
}

std::vector<std::size_t> mostTypicalFirst(const std::vector<ClusterRank>& ranks, std::vector<std::size_t> peers)
{
    if (peers.empty())
        return peers;

    std::map<std::size_t, Nanos> distances;
    for (const StepPart part : partsOfStepTime) {
        const std::vector<Nanos> times = timesOfPeers(ranks, peers, part);
        const Nanos median = lowerMedianOf(times);
        for (std::size_t index = 0; index < peers.size(); ++index)
            distances[peers[index]] += std::abs(times[index] - median);
    }
    std::ranges::stable_sort(peers, {}, [&](std::size_t place) {
        return std::tuple(ranks[place].step.isCut, !ranks[place].outliers.empty(), distances.at(place));
    });
    return peers;
}

} // namespace faultline::performance
