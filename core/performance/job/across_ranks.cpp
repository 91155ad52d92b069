#include "core/performance/job/across_ranks.h"

#include "core/performance/cluster/cluster.h"

namespace faultline::performance {

namespace {

struct RankTime {
    Nanos time = 0;
    MaybeNumber rank;
    std::optional<SliceId> slice;
};

} // namespace

Table acrossRanksTable(const OpenCase& openCase, OperatorView view, MaybeNumber step, Progress& progress)
{
    using enum ColumnType;
    const Cluster& cluster = clusterOf(openCase, progress);
    std::map<MaybeNumber, const ClusterRank*> ranksOfCaptures;
    for (const ClusterRank& rank : cluster.ranks) {
        if (rank.run == cluster.mainRun && rank.step.jobRank.capture && !rank.step.isCut)
            ranksOfCaptures[*rank.step.jobRank.capture] = &rank;
    }

    const Table all = operatorTable(openCase, view, {.step = step}, SIZE_MAX, progress).table;
    std::map<std::pair<MaybeNumber, std::string>, std::map<const ClusterRank*, RankTime>> times;
    for (std::size_t row = 0; row < all.rows.size(); ++row) {
        const auto rank = ranksOfCaptures.find(all.integerAt(row, "capture"));
        if (rank == ranksOfCaptures.end())
            continue;
        const std::string type = view == OperatorView::Type ? exactText(all.at(row, "type")) : std::string();
        RankTime& own =
            times[{rank->second->stage, type.empty() ? exactText(all.at(row, "name")) : type}][rank->second];
        own = {own.time + all.integerAt(row, view == OperatorView::Type ? "total_ns" : "host_self_ns").value_or(0),
               rank->second->step.jobRank.rank, all.rows[row].slice};
    }

    Table table{{{"name", msg("Name")},
                 {"stage", msg("Pipeline stage"), Identifier},
                 {"ranks", msg("Ranks"), Count},
                 {"min_ns", msg("Min"), Duration},
                 {"p50_ns", msg("Median"), Duration},
                 {"max_ns", msg("Max"), Duration},
                 {"slowest_rank", msg("Slowest rank"), Identifier},
                 {"excess_ns", msg("Over the median"), Duration}}};
    for (const auto& [key, ofRanks] : times) {
        std::vector<RankTime> sorted;
        for (const auto& [rank, time] : ofRanks)
            sorted.push_back(time);
        std::ranges::stable_sort(sorted, {}, &RankTime::time);
        const Nanos median = sorted[(sorted.size() - 1) / 2].time;
        if (sorted.size() > 1)
            table.rows.push_back({{key.second, cellOf(key.first), countCell(sorted.size()), sorted.front().time, median,
                                   sorted.back().time, cellOf(sorted.back().rank), sorted.back().time - median},
                                  sorted.back().slice});
    }
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const TableRow& row) { return std::get<std::int64_t>(row.cells.back()); });
    if (table.rows.empty())
        table.notes = {msg("No two ranks have whole data on the same work, so none can be called an outlier.")};
    return table;
}

} // namespace faultline::performance
