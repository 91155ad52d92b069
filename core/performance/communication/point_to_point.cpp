#include "core/performance/communication/point_to_point.h"

#include <algorithm>
#include <map>

namespace faultline::performance {

namespace {

// Both ends of a transfer finish together, so the shorter one came later. Two ranks with a group of their own take
// their transfers in the same order, which needs no common clock. In a larger group only the time of the end tells.

using Transfers = std::vector<std::size_t>;

void notePair(Communication& all, std::size_t own, std::size_t other)
{
    if (all.collectives[own].time.length() > all.collectives[other].time.length())
        all.awaitedEnds[own] = other;
}

void pairByEnd(Communication& all, Transfers transfers)
{
    constexpr Nanos largestOffset = 2'000'000;
    constexpr std::size_t maxNeighbours = 16;
    std::ranges::sort(transfers, {}, [&all](std::size_t index) { return all.collectives[index].time.end; });
    for (std::size_t place = 0; place < transfers.size(); ++place) {
        const Collective& own = all.collectives[transfers[place]];
        std::pair<Nanos, std::size_t> nearest = {largestOffset, transfers[place]};
        for (std::size_t near = place - std::min(place, maxNeighbours);
             near < std::min(transfers.size(), place + maxNeighbours); ++near) {
            const Collective& other = all.collectives[transfers[near]];
            const bool fits = other.jobRank != own.jobRank && (other.kind != own.kind || own.kind == "batchsendrecv");
            if (fits)
                nearest = std::min(nearest, {std::abs(other.time.end - own.time.end), transfers[near]});
        }
        notePair(all, transfers[place], nearest.second);
    }
}

} // namespace

void pairSendsWithReceives(Communication& all)
{
    std::map<std::size_t, Transfers> ofGroups;
    for (std::size_t index = 0; index < all.collectives.size(); ++index) {
        if (const Collective& one = all.collectives[index]; one.isPointToPoint() && one.kind != "sendrecv")
            ofGroups[one.group].push_back(index);
    }

    for (const auto& [group, transfers] : ofGroups) {
        const std::size_t half = transfers.size() / 2;
        const auto rankAt = [&](std::size_t place) { return all.collectives[ofGroups.at(group)[place]].jobRank; };
        const bool isOnePair = all.groups[group].jobRanks.size() == 2 && all.groups[group].isComplete() && half > 0 &&
                               transfers.size() % 2 == 0 && rankAt(half - 1) != rankAt(half);
        if (!isOnePair) {
            pairByEnd(all, transfers);
            continue;
        }
        for (std::size_t turn = 0; turn < half; ++turn) {
            notePair(all, transfers[turn], transfers[half + turn]);
            notePair(all, transfers[half + turn], transfers[turn]);
        }
    }
}

} // namespace faultline::performance
