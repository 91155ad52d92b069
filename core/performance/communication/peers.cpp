#include "core/performance/communication/peers.h"

#include "core/base/units.h"
#include "core/performance/communication/collectives.h"

namespace faultline::performance {

std::optional<CollectivePeers> peersOfCollective(const OpenCase& openCase, SliceId slice, Progress& progress)
{
    const Communication& all = communicationOf(openCase, progress);
    const auto own = std::ranges::find(all.collectives, std::optional(slice), &Collective::slice);
    const auto place = static_cast<std::size_t>(own - all.collectives.begin());
    const auto match = std::ranges::find_if(
        all.matches, [place](const std::vector<std::size_t>& parts) { return std::ranges::count(parts, place) > 0; });
    if (match == all.matches.end() || match->size() < 2)
        return std::nullopt;

    // The ranks leave together, so the one with the shortest duration came last. No clocks need to agree for that.
    const Collective& last = all.collectives[match->front()];
    const Collective& first = all.collectives[match->back()];
    const Case& source = openCase.source();
    CollectivePeers peers{.last = last.slice.value_or(slice)};
    if (last.slice == slice)
        peers.summary = msg("This rank came last, %1 after the first.")
                            .with(formatDuration(first.time.length() - last.time.length()));
    else
        peers.summary = msg("%1 came last, %2 after this rank.")
                            .with(last.jobRank.title(source), formatDuration(own->time.length() - last.time.length()));
    if (!all.groups[last.group].isComplete())
        peers.summary = joined({peers.summary, msg("The case does not hold all ranks of the group.")}, " ");

    peers.table.columns = {{"rank", msg("Rank"), ColumnType::Identifier},
                           {"dur", msg("Duration"), ColumnType::Duration},
                           {"wait_ns", msg("Waits for peers"), ColumnType::Duration,
                            msg("How much longer it took than on the rank that came last.")}};
    for (const std::size_t part : *match) {
        const Collective& peer = all.collectives[part];
        peers.table.rows.push_back(
            {.cells = {cellOf(peer.jobRank.rank), peer.time.length(), peer.time.length() - last.time.length()},
             .slice = peer.slice});
    }
    return peers;
}

} // namespace faultline::performance
