#include "core/performance/communication/comm_tables.h"

#include "core/base/units.h"

#include <cmath>

namespace faultline::performance {

namespace {

Cell bandwidthCell(const Traffic& traffic)
{
    return traffic.bandwidth() ? Cell(std::round(*traffic.bandwidth() * 1e4) / 1e4) : Cell();
}

/// The times of one or many collectives.
struct CommSums {
    std::int64_t count = 0;
    Nanos elapsed = 0;
    Nanos elapsedWithSplit = 0;
    std::optional<TimeSplit> split;
    std::optional<Nanos> peerWait;
    Traffic sdma;
    Traffic rdma;
    const Collective* longest = nullptr;

    void add(const Collective& collective)
    {
        ++count;
        elapsed += collective.time.length();
        sdma.add(collective.trafficOver(false));
        rdma.add(collective.trafficOver(true));
        if (collective.peerWait)
            peerWait = peerWait.value_or(0) + *collective.peerWait;
        if (!longest || collective.time.length() > longest->time.length())
            longest = &collective;

        if (const std::optional<TimeSplit>& more = collective.split) {
            const TimeSplit sum = split.value_or(TimeSplit());
            split = {.transit = sum.transit + more->transit,
                     .wait = sum.wait + more->wait,
                     .synchronization = sum.synchronization + more->synchronization};
            elapsedWithSplit += collective.time.length();
        }
    }

    static Table tableWith(std::vector<Column> columns)
    {
        using enum ColumnType;
        columns.insert(
            columns.end(),
            {{"elapsed_ns", msg("Elapsed"), Duration,
              msg("From the start of a collective to its end, exposed or not.")},
             {"peer_wait_ns", msg("Waiting for Peers"), Duration,
              msg("How much longer it took than on the rank that came last.")},
             {"transit_ns", msg("Transit"), Duration, msg("The time in which data moves over a link.")},
             {"synchronization_ns", msg("Synchronization"), Duration, msg("The waiting before the first data moves.")},
             {"wait_ns", msg("Wait Time"), Duration, msg("All time in HCCL's waiting tasks.")},
             {"idle_ns", msg("Other Time"), Duration,
              msg("Elapsed time that is neither transit nor waiting. The profiler calls it Idle Time.")},
             {"synchronization_ratio", msg("Sync. Ratio"), Share,
              msg("Synchronization, as a share of synchronization and transit.")},
             {"wait_ratio", msg("Wait Ratio"), Share, msg("Wait time, as a share of wait time and transit.")},
             {"sdma_gb_per_s", msg("SDMA (GB/s)"), Real},
             {"rdma_gb_per_s", msg("RDMA (GB/s)"), Real}});
        return tableByRank(columns);
    }

    /// It points at the longest.
    TableRow rowWith(std::vector<Cell> cells) const
    {
        cells.insert(cells.end(), {elapsed, cellOf(peerWait)});
        if (split) {
            cells.insert(cells.end(), {split->transit, split->synchronization, split->wait,
                                       elapsedWithSplit - split->transit - split->wait,
                                       ratioCell(split->synchronization, split->synchronization + split->transit),
                                       ratioCell(split->wait, split->wait + split->transit)});
        } else {
            cells.resize(cells.size() + 6);
        }
        cells.insert(cells.end(), {bandwidthCell(sdma), bandwidthCell(rdma)});

        TableRow row = rowOfRank(longest->jobRank, std::move(cells));
        row.slice = longest->slice;
        return row;
    }
};

} // namespace

Table commRankTable(const Communication& all, const CommScope& scope)
{
    std::map<JobRank, CommSums> jobRanks;
    for (const Collective& collective : all.collectives) {
        if (scope.covers(collective))
            jobRanks[collective.jobRank].add(collective);
    }

    Table table = CommSums::tableWith({{"count", msg("Count"), ColumnType::Count}});
    table.notes = all.notes;
    if (std::ranges::any_of(all.collectives, &Collective::isPointToPoint))
        table.notes.push_back(msg("Waiting for Peers leaves out sends and receives, in which a pipeline waits."));
    for (const auto& [jobRank, sums] : jobRanks)
        table.rows.push_back(sums.rowWith({sums.count}));
    return table;
}

Table collectiveTable(const Communication& all, const CommScope& scope, std::size_t limit)
{
    std::vector<const Collective*> chosen;
    for (const Collective& collective : all.collectives) {
        if (scope.covers(collective))
            chosen.push_back(&collective);
    }
    std::ranges::stable_sort(chosen, std::greater(), [](const Collective* one) { return one->time.length(); });

    using enum ColumnType;
    Table table = CommSums::tableWith({{"step", msg("Step"), Identifier},
                                       {"name", msg("Operator Name")},
                                       {"group", msg("Group")},
                                       {"ts", msg("Start"), Timestamp},
                                       {"bytes", msg("Payload"), Bytes}});
    table.notes = all.notes;
    if (limit > 0 && chosen.size() > limit) {
        table.notes.push_back(
            msg("The longest %1 of %2 collectives are listed.")
                .with(formatCount(static_cast<std::int64_t>(limit)), formatCount(std::ssize(chosen))));
        chosen.resize(limit);
    }

    for (const Collective* collective : chosen) {
        CommSums sums;
        sums.add(*collective);
        table.rows.push_back(
            sums.rowWith({cellOf(collective->step), collective->name, all.groups[collective->group].label(),
                          collective->time.begin, cellOf(collective->payload)}));
    }
    return table;
}

Table bandwidthTable(const Communication& all, const CommScope& scope)
{
    std::map<std::pair<JobRank, Transport>, Traffic> sums;
    for (const Collective& collective : all.collectives) {
        if (!scope.covers(collective))
            continue;
        for (const Traffic& traffic : collective.traffic) {
            sums[{collective.jobRank, traffic.transport}].add(traffic);
            if (traffic.transport < Transport::Sdma)
                sums[{collective.jobRank, Transport::Sdma}].add(traffic);
        }
    }

    using enum ColumnType;
    Table table = tableByRank({{"transport", msg("Transport Type")},
                               {"bytes", msg("Transit Size"), Bytes},
                               {"transit_ns", msg("Transit Time"), Duration},
                               {"gb_per_s", msg("Bandwidth (GB/s)"), Real},
                               {"large_packet_ratio", msg("Large Packet Ratio"), Share}});
    table.notes = all.notes;
    for (const auto& [key, traffic] : sums)
        table.rows.push_back(
            rowOfRank(key.first, {std::string(transportName(key.second)), traffic.bytes, traffic.transit,
                                  bandwidthCell(traffic), ratioCell(traffic.largeTransfers, traffic.transfers)}));
    return table;
}

std::vector<RankLink> summedLinks(const Communication& all, const CommScope& scope)
{
    std::map<std::tuple<std::size_t, JobRank, MaybeNumber, MaybeNumber, Transport>, RankLink> sums;
    for (const RankLink& link : all.links) {
        if (!scope.covers(link))
            continue;

        const auto [sum, isNew] =
            sums.try_emplace({link.group, link.jobRank, link.targetInGroup, link.target, link.traffic.transport}, link);
        if (!isNew)
            sum->second.traffic.add(link.traffic);
    }

    std::vector<RankLink> links;
    for (const auto& [key, link] : sums)
        links.push_back(link);
    return links;
}

Table linkTable(const Communication& all, const CommScope& scope)
{
    using enum ColumnType;
    Table table{{{"group", msg("Group")},
                 {"src_rank", msg("From Rank"), Identifier},
                 {"dst_rank", msg("To Rank"), Identifier},
                 {"src_in_group", msg("From, in Group"), Identifier},
                 {"dst_in_group", msg("To, in Group"), Identifier},
                 {"transport", msg("Transport Type")},
                 {"bytes", msg("Transit Size"), Bytes},
                 {"transit_ns", msg("Transit Time"), Duration},
                 {"gb_per_s", msg("Bandwidth (GB/s)"), Real},
                 {"capture", msg("Capture"), Identifier}}};
    table.notes = all.notes;
    for (const RankLink& link : summedLinks(all, scope))
        table.rows.push_back(
            {{all.groups[link.group].label(), cellOf(link.source), cellOf(link.target), cellOf(link.sourceInGroup),
              cellOf(link.targetInGroup), std::string(transportName(link.traffic.transport)), link.traffic.bytes,
              link.traffic.transit, bandwidthCell(link.traffic), cellOf(MaybeNumber(link.jobRank.capture))}});
    return table;
}

Table commGroupTable(const Communication& all, const CommScope& scope)
{
    std::map<std::size_t, CommSums> sums;
    for (const Collective& collective : all.collectives) {
        if (scope.covers(collective))
            sums[collective.group].add(collective);
    }

    using enum ColumnType;
    Table table{{{"name", msg("Group")},
                 {"role", msg("Role")},
                 {"ranks", msg("Ranks"), IntegerList},
                 {"captured_ranks", msg("Ranks in the Case"), IntegerList},
                 {"count", msg("Count"), Count},
                 {"elapsed_ns", msg("Elapsed"), Duration},
                 {"peer_wait_ns", msg("Waiting for Peers"), Duration},
                 {"bytes", msg("Transit Size"), Bytes},
                 {"hash", msg("Hash")}}};
    table.notes = all.notes;
    for (const auto& [number, sum] : sums) {
        const CommGroup& group = all.groups[number];
        std::vector<std::int64_t> captured;
        for (const JobRank& jobRank : group.jobRanks) {
            if (jobRank.rank)
                captured.push_back(*jobRank.rank);
        }
        table.rows.push_back({{cellUnlessEmpty(group.name), cellUnlessEmpty(group.role), listCell(group.ranks),
                               listCell(captured), sum.count, sum.elapsed, cellOf(sum.peerWait),
                               sum.split ? Cell(sum.sdma.bytes + sum.rdma.bytes) : Cell(), group.key},
                              sum.longest->slice});
    }
    return table;
}

} // namespace faultline::performance
