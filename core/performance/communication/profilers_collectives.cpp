#include "core/base/text.h"
#include "core/case/file/vendor_results.h"
#include "core/performance/communication/capture_collectives.h"
#include "core/performance/device/parallel_groups.h"

#include <set>
#include <utility>

namespace faultline::performance {

// The profiler's own result files, such as `communication.json`, are a second account of the collectives. They fill
// what the events leave open, and never replace what those tell. A row belongs to the collective of its rank and name
// that starts within a millisecond of it; if there is none, the row becomes a collective.

namespace {

std::size_t groupOfResult(RankCommunication& own, const Table& results, std::size_t row)
{
    const std::string group = exactText(results.at(row, "group_name"));
    if (std::ranges::all_of(group, isDigit))
        return own.groupWith(group.empty() ? "?" : group);
    return own.groupWith(hashOfGroup(group), group);
}

Traffic trafficOfResult(const Table& results, std::size_t row, Transport transport)
{
    return {.transport = transport,
            .bytes = std::max<std::int64_t>(0, results.integerAt(row, "bytes").value_or(0)),
            .transit = std::max<Nanos>(0, results.integerAt(row, "transit_ns").value_or(0))};
}

class ResultJoiner {
public:
    ResultJoiner(const Case& source, const Runs& runs, std::map<JobRank, RankCommunication>& jobRanks)
        : m_case(source), m_runs(runs), m_jobRanks(jobRanks)
    {}

    void addTimes()
    {
        const Table results = readResults(m_case, ResultKind::CollectiveTimes);
        for (std::size_t row = 0; row < results.rows.size(); ++row) {
            if (const auto span = plausibleSpan(results.integerAt(row, "ts"), results.integerAt(row, "dur")))
                addTime(results, row, *span);
        }
    }

    /// Moves what is left in a group that was known by three digits to the one that the results name.
    void finishRenaming()
    {
        for (auto& [jobRank, own] : m_jobRanks) {
            const auto rename = [&, &owner = jobRank](std::size_t& group) {
                if (const auto found = m_renamed.find({owner, group}); found != m_renamed.end())
                    group = found->second;
            };
            std::ranges::for_each(own.collectives, rename, &Collective::group);
            std::ranges::for_each(own.links, rename, &RankLink::group);
        }
    }

    /// `SDMA` repeats its kinds, if they are given.
    void addBandwidths()
    {
        const Table results = readResults(m_case, ResultKind::Bandwidths);
        for (const bool isSdmaTurn : {false, true}) {
            for (std::size_t row = 0; row < results.rows.size(); ++row) {
                const std::optional<Transport> transport = transportNamed(exactText(results.at(row, "transport")));
                if (transport && (transport == Transport::Sdma) == isSdmaTurn)
                    addBandwidth(results, row, *transport);
            }
        }
    }

    /// A rank's own file counts ranks within the group; a cluster's counts them in the job.
    void addLinks()
    {
        const Table results = readResults(m_case, ResultKind::Links);
        std::set<MaybeNumber> ranksWithLinks;
        for (const bool isClusterTurn : {false, true}) {
            std::set<JobRank> served;
            for (const auto& [jobRank, own] : m_jobRanks) {
                if (!own.links.empty()) {
                    served.insert(jobRank);
                    ranksWithLinks.insert(jobRank.rank);
                }
            }

            for (const std::size_t row : totalsAmong(results, isClusterTurn)) {
                const JobRank jobRank = isClusterTurn ? jobRankOf(results.integerAt(row, "src_rank"))
                                                      : m_runs.jobRankOfResult(results, row);
                if (!served.contains(jobRank) && !(isClusterTurn && ranksWithLinks.contains(jobRank.rank)))
                    addLink(results, row, jobRank, isClusterTurn);
            }
        }
    }

private:
    using NameIndex = std::multimap<std::string, std::size_t>;

    NameIndex& namesOf(const JobRank& jobRank)
    {
        const auto [names, isNew] = m_names.try_emplace(jobRank);
        const std::vector<Collective>& collectives = m_jobRanks[jobRank].collectives;
        if (!isNew)
            return names->second;
        for (std::size_t index = 0; index < collectives.size(); ++index)
            names->second.emplace(collectives[index].name, index);
        return names->second;
    }

    void addTime(const Table& results, std::size_t row, TimeRange time)
    {
        constexpr Nanos tolerance = 1'000'000;
        const JobRank jobRank = m_runs.jobRankOfResult(results, row);
        if (m_jobRanks[jobRank].isFromMstx)
            m_jobRanks[jobRank] = {};

        const std::string name = exactText(results.at(row, "name"));
        RankCommunication& own = m_jobRanks[jobRank];
        const auto [first, last] = namesOf(jobRank).equal_range(name);
        auto known = std::find_if(first, last, [&](const auto& entry) {
            return std::abs(own.collectives[entry.second].time.begin - time.begin) <= tolerance;
        });
        if (known == last) {
            known = namesOf(jobRank).emplace(name, own.collectives.size());
            own.collectives.push_back({.jobRank = jobRank,
                                       .group = groupOfResult(own, results, row),
                                       .name = name,
                                       .kind = kindOfCollective(name),
                                       .time = time});
        }

        Collective& collective = own.collectives[known->second];
        if (!collective.step)
            collective.step = results.integerAt(row, "step");
        const CommGroup vague = own.groups[collective.group]; // A copy, since the groups may grow.
        if (vague.key.starts_with("…") && results.at(row, "group_name") != Cell()) {
            const std::size_t named = groupOfResult(own, results, row);
            m_renamed[{jobRank, collective.group}] = named;
            collective.group = named;
            own.groups[collective.group].leastSize = vague.leastSize;
        }

        const auto figure = [&](const char* key) { return results.integerAt(row, key).value_or(0); };
        if (!collective.split) {
            collective.split = {.transit = figure("transit_ns"),
                                .wait = figure("wait_ns"),
                                .synchronization = figure("synchronization_ns")};
            collective.transferTime = collective.split->transit;
            collective.isProfilers = true;
        }
    }

    void addBandwidth(const Table& results, std::size_t row, Transport transport)
    {
        const JobRank jobRank = m_runs.jobRankOfResult(results, row);
        const auto [first, last] = namesOf(jobRank).equal_range(exactText(results.at(row, "name")));
        for (const auto& [name, index] : std::ranges::subrange(first, last)) {
            Collective& collective = m_jobRanks[jobRank].collectives[index];
            const bool isKnown = transport == Transport::Sdma
                                     ? collective.trafficOver(false).bytes > 0
                                     : std::ranges::count(collective.traffic, transport, &Traffic::transport) > 0;
            if (!collective.isProfilers || isKnown || collective.step != results.integerAt(row, "step"))
                continue;

            // The sum is over links that work side by side. Without the main plane's time it is the only bound.
            collective.traffic.push_back(trafficOfResult(results, row, transport));
            if (collective.split->transit == 0)
                collective.transferTime += collective.traffic.back().transit;
            return;
        }
    }

    /// Of the rows of one file, only those with the lowest value are used.
    static int preferenceOf(const std::string& name)
    {
        if (name.ends_with("-total"))
            return 0;
        return name == "Total Op Info" ? 2 : 1;
    }

    /// Newer files sum each kind of operation; older ones list single operations; a cluster's may have only a total.
    static std::vector<std::size_t> totalsAmong(const Table& results, bool ofCluster)
    {
        std::map<std::pair<MaybeNumber, int>, std::vector<std::size_t>> rows;
        for (std::size_t row = 0; row < results.rows.size(); ++row) {
            const std::string name = exactText(results.at(row, "name"));
            const int preference = preferenceOf(name);
            const bool isPick = contains(name, "-top") || contains(name, "-bottom") || name.ends_with("-middle");
            const bool isClusters = !results.integerAt(row, "capture") && !results.integerAt(row, "rank");
            if (!isPick && isClusters == ofCluster)
                rows[{results.integerAt(row, "capture"), preference}].push_back(row);
        }

        std::vector<std::size_t> totals;
        std::set<MaybeNumber> done;
        for (const auto& [key, best] : rows) {
            if (done.insert(key.first).second)
                totals.insert(totals.end(), best.begin(), best.end());
        }
        return totals;
    }

    JobRank jobRankOf(MaybeNumber rank) const
    {
        const auto known = m_jobRanks.lower_bound({rank});
        return known != m_jobRanks.end() && known->first.rank == rank ? known->first : JobRank{rank};
    }

    void addLink(const Table& results, std::size_t row, const JobRank& jobRank, bool countsInJob)
    {
        const std::optional<Transport> transport = transportNamed(exactText(results.at(row, "transport")));
        const MaybeNumber source = results.integerAt(row, "src_rank");
        const MaybeNumber target = results.integerAt(row, "dst_rank");
        if (!transport || !source || !target || source == target)
            return;

        RankCommunication& own = m_jobRanks[jobRank];
        const std::string name = exactText(results.at(row, "name"));
        RankLink link{.jobRank = jobRank,
                      .step = results.integerAt(row, "step"),
                      .group = groupOfResult(own, results, row),
                      .kind = kindOfCollective(name)};
        link.traffic = trafficOfResult(results, row, *transport);
        if (countsInJob) {
            link.source = source;
            link.target = target;
        } else {
            link.sourceInGroup = source;
            link.targetInGroup = target;
            CommGroup& group = own.groups[link.group];
            group.leastSize = std::max({group.leastSize, *source + 1, *target + 1});
        }
        own.links.push_back(std::move(link));
    }

    const Case& m_case;
    const Runs& m_runs;
    std::map<JobRank, RankCommunication>& m_jobRanks;
    std::map<JobRank, NameIndex> m_names;
    std::map<std::pair<JobRank, std::size_t>, std::size_t> m_renamed;
};

} // namespace

void addProfilersCollectives(const Case& source, const Runs& runs, std::map<JobRank, RankCommunication>& jobRanks)
{
    ResultJoiner joiner(source, runs, jobRanks);
    joiner.addTimes();
    joiner.finishRenaming();
    joiner.addBandwidths();
    joiner.addLinks();
}

} // namespace faultline::performance
