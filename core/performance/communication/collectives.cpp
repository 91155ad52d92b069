#include "core/performance/communication/collectives.h"

#include "core/base/platform/system.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/file/vendor_results.h"
#include "core/performance/communication/capture_collectives.h"
#include "core/performance/communication/point_to_point.h"
#include "core/performance/device/parallel_groups.h"

#include <set>
#include <utility>

namespace faultline::performance {

// Joins the collectives of all ranks, and finds those that are one operation.
//
// Ranks have different clocks, so times cannot pair them. Names can: within a group, the nth collective of a name on
// one rank is the nth of that name on every other. All ranks leave a collective together, so the one with the shortest
// duration arrived last, and what the others took beyond that is waiting:
//
//     rank 0   hcom_allReduce__865_0_1   90 ms   waited 80 ms
//     rank 1   hcom_allReduce__865_0_1   10 ms   arrived last
//
// First the ranks must agree on what a group is. A file names it in full, by a hash of the name, or by the last three
// digits of that hash. `GroupRegistry` gives all three spellings one number.

namespace {

/// Whether a key of `…` and three digits may stand for this hash.
bool abbreviates(std::string_view key, std::string_view hash)
{
    constexpr std::string_view dots = "…";
    return key.starts_with(dots) && !hash.starts_with(dots) && hash.size() > 3 &&
           parseInteger(key.substr(dots.size())) == parseInteger(hash.substr(hash.size() - 3));
}

void describeFromFramework(const Capture& capture, std::vector<CommGroup>& groups)
{
    if (groups.empty())
        return;
    const std::vector<ParallelGroup> described = parallelGroupsOf(capture);
    for (CommGroup& group : groups) {
        const auto fits = [&](const ParallelGroup& one) {
            return hashOfGroup(one.name) == group.key || abbreviates(group.key, hashOfGroup(one.name));
        };
        if (std::ranges::count_if(described, fits) != 1)
            continue;

        const ParallelGroup& found = *std::ranges::find_if(described, fits);
        group.key = hashOfGroup(found.name);
        group.name = found.name;
        group.role = found.role;
        group.ranks = found.ranks;
    }
}

/// Joins what the ranks know of their groups.
class GroupRegistry {
public:
    GroupRegistry(const Runs& runs, const std::map<JobRank, RankCommunication>& jobRanks) : m_runs(runs)
    {
        for (const auto& [jobRank, own] : jobRanks) {
            for (const CommGroup& group : own.groups) {
                if (!group.key.starts_with("…"))
                    m_hashes[runs.of(jobRank)].insert(group.key);
            }
        }
    }

    std::size_t add(const JobRank& jobRank, const CommGroup& seen)
    {
        const std::size_t run = m_runs.of(jobRank);
        const auto [entry, isNew] = m_numbers.try_emplace({run, fullKey(run, seen.key)}, m_groups.size());
        if (isNew)
            m_groups.push_back({.run = run, .key = entry->first.second});

        CommGroup& group = m_groups[entry->second];
        if (group.role.empty() && !seen.name.empty()) {
            group.name = seen.name;
            group.role = seen.role;
            group.ranks = seen.ranks;
        }
        group.leastSize = std::max({group.leastSize, seen.leastSize, std::ssize(group.ranks)});
        return entry->second;
    }

    std::vector<CommGroup> take() { return std::move(m_groups); }

private:
    std::string fullKey(std::size_t run, const std::string& key)
    {
        const auto fits = [&](const std::string& hash) { return abbreviates(key, hash); };
        const bool isOne = key.starts_with("…") && std::ranges::count_if(m_hashes[run], fits) == 1;
        return isOne ? *std::ranges::find_if(m_hashes[run], fits) : key;
    }

    const Runs& m_runs;
    std::map<std::size_t, std::set<std::string>> m_hashes;
    std::map<std::pair<std::size_t, std::string>, std::size_t> m_numbers;
    std::vector<CommGroup> m_groups;
};

Communication joinRanks(const Runs& runs, std::map<JobRank, RankCommunication> jobRanks)
{
    Communication all;
    GroupRegistry groups(runs, jobRanks);
    std::size_t collectiveCount = 0;
    std::size_t linkCount = 0;
    for (const auto& [jobRank, own] : jobRanks) {
        collectiveCount += own.collectives.size();
        linkCount += own.links.size();
    }
    all.collectives.reserve(collectiveCount);
    all.links.reserve(linkCount);

    std::size_t trimmedAt = 0;

    for (auto& [jobRank, own] : jobRanks) {
        std::vector<std::optional<std::size_t>> numbers(own.groups.size());
        const auto renumber = [&, &owner = jobRank, &seen = own.groups](std::size_t& group) {
            if (!numbers[group])
                numbers[group] = groups.add(owner, seen[group]);
            group = *numbers[group];
        };
        std::ranges::for_each(own.collectives, renumber, &Collective::group);
        std::ranges::for_each(own.links, renumber, &RankLink::group);

        std::ranges::stable_sort(own.collectives, opensBefore, &Collective::time);
        std::ranges::move(std::exchange(own.collectives, {}), std::back_inserter(all.collectives));
        std::ranges::move(std::exchange(own.links, {}), std::back_inserter(all.links));

        // Or the ranks' own lists would count towards the peak, beside the joined one.
        constexpr std::size_t collectivesBetweenTrims = 50'000;
        if (all.collectives.size() >= trimmedAt + collectivesBetweenTrims) {
            returnFreeMemory();
            trimmedAt = all.collectives.size();
        }
    }

    all.groups = groups.take();
    for (const Collective& collective : all.collectives) {
        std::vector<JobRank>& present = all.groups[collective.group].jobRanks;
        if (present.empty() || present.back() != collective.jobRank)
            present.push_back(collective.jobRank);
    }
    return all;
}

void addRanksFromResults(const Case& source, std::vector<CommGroup>& groups)
{
    const Table results = readResults(source, ResultKind::Groups);
    std::map<std::string, std::size_t> rows;
    for (std::size_t row = 0; row < results.rows.size(); ++row)
        rows[exactText(results.at(row, "group_name"))] = row;

    for (CommGroup& group : groups) {
        if (group.ranks.empty() && rows.contains(group.key)) {
            group.ranks = parseRankSet(exactText(results.at(rows[group.key], "ranks")));
            group.leastSize = std::max(group.leastSize, std::ssize(group.ranks));
        }
    }
}

/// Without the group's list of ranks, each rank still tells its own place: it is the source of its links.
void placeLinksInJob(Communication& all)
{
    std::map<std::pair<std::size_t, MaybeNumber>, MaybeNumber> ranks;
    for (const RankLink& link : all.links)
        ranks[{link.group, link.sourceInGroup}] = link.jobRank.rank;

    for (RankLink& link : all.links) {
        const std::vector<std::int64_t>& listed = all.groups[link.group].ranks;
        const auto inJob = [&](MaybeNumber place) {
            return place >= 0 && place < std::ssize(listed) ? listed[static_cast<std::size_t>(*place)]
                                                            : ranks[{link.group, place}];
        };
        if (link.sourceInGroup) {
            link.source = inJob(link.sourceInGroup);
            link.target = inJob(link.targetInGroup);
        }
    }
}

/// `parts` holds each rank's operations of one name in turn. They pair up only if all ranks have as many.
bool addMatches(Communication& all, const std::vector<std::size_t>& parts)
{
    const std::vector<JobRank>& jobRanks = all.groups[all.collectives[parts.front()].group].jobRanks;
    const std::size_t turns = parts.size() / jobRanks.size();
    if (parts.size() % jobRanks.size() != 0)
        return false;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (all.collectives[parts[index]].jobRank != jobRanks[index / turns])
            return false;
    }

    const auto lengthOf = [&](std::size_t index) { return all.collectives[index].time.length(); };
    for (std::size_t turn = 0; turn < turns; ++turn) {
        std::vector<std::size_t>& match = all.matches.emplace_back();
        for (std::size_t jobRank = 0; jobRank < jobRanks.size(); ++jobRank)
            match.push_back(parts[jobRank * turns + turn]);

        std::ranges::stable_sort(match, {}, lengthOf);
        if (match.size() < 2)
            continue;
        for (const std::size_t index : match)
            all.collectives[index].peerWait = lengthOf(index) - lengthOf(match.front());
    }
    return true;
}

void matchAcrossRanks(Communication& all)
{
    std::vector<std::unordered_map<std::string_view, std::size_t>> numbers(all.groups.size());
    std::vector<std::vector<std::size_t>> byName;
    for (std::size_t index = 0; index < all.collectives.size(); ++index) {
        const Collective& collective = all.collectives[index];
        if (collective.isPointToPoint() || collective.isKernel)
            continue;

        const auto [number, isNew] = numbers[collective.group].try_emplace(collective.name, byName.size());
        if (isNew)
            byName.emplace_back();
        byName[number->second].push_back(index);
    }

    std::int64_t unmatched = 0;
    for (const std::vector<std::size_t>& parts : byName) {
        const bool isMatched = addMatches(all, parts);
        if (!isMatched)
            unmatched += std::ssize(parts);
    }
    if (unmatched > 0)
        all.notes.push_back(
            msg("Collectives that some ranks of their group lack are not compared: %1.").with(formatCount(unmatched)));
}

} // namespace

std::string_view transportName(Transport transport)
{
    switch (transport) {
    case Transport::Hccs:
        return "HCCS";
    case Transport::Pcie:
        return "PCIE";
    case Transport::Sio:
        return "SIO";
    case Transport::Sdma:
        return "SDMA";
    case Transport::Rdma:
        return "RDMA";
    }
    return {};
}

std::optional<Transport> transportNamed(std::string_view name)
{
    const std::string upper = upperCase(name);
    if (upper == "HCCS_SW")
        return Transport::Hccs;
    using enum Transport;
    for (const Transport transport : {Hccs, Pcie, Sio, Sdma, Rdma}) {
        if (upper == transportName(transport))
            return transport;
    }
    return std::nullopt;
}

void Traffic::add(const Traffic& other)
{
    bytes += other.bytes;
    transit += other.transit;
    transfers += other.transfers;
    largeTransfers += other.largeTransfers;
}

std::optional<double> Traffic::bandwidth() const
{
    return transit > 0 ? std::optional(static_cast<double>(bytes) / static_cast<double>(transit)) : std::nullopt;
}

bool Collective::isPointToPoint() const
{
    return contains(kind, "send") || contains(kind, "rec");
}

Traffic Collective::trafficOver(bool isRdma) const
{
    Traffic sum{isRdma ? Transport::Rdma : Transport::Sdma};
    for (const Traffic& part : traffic) {
        if ((part.transport == Transport::Rdma) == isRdma)
            sum.add(part);
    }
    return sum;
}

std::string CommGroup::label() const
{
    if (!role.empty())
        return role + " (" + name + ")";
    return name.empty() ? key : name;
}

std::string CommGroup::title() const
{
    return role.empty() || ranks.empty() ? label() : titleOfGroup(role, ranks);
}

std::span<const Collective> Communication::collectivesOf(const JobRank& jobRank) const
{
    const auto own = std::ranges::equal_range(collectives, jobRank, {}, &Collective::jobRank);
    return {own.begin(), own.end()};
}

std::string kindOfCollective(std::string_view name)
{
    std::string lower = lowerCase(name);
    if (lower.starts_with("hcom_"))
        return lower.substr(5, lower.find_first_of("_-", 5) - 5);

    std::erase(lower, '_');

    for (const std::string_view kind :
         {"allreduce", "allgather", "reducescatter", "alltoall", "broadcast", "batchsendrecv", "sendrecv", "send",
          "receive", "recv", "reduce", "scatter", "gather", "dispatch", "combine", "barrier"}) {
        if (contains(lower, kind))
            return std::string(kind);
    }
    return "other";
}

Communication readCommunication(const Case& source, const Runs& runs, const StepBreakdown& steps, Progress& progress)
{
    progress.setActivity(msg("Matching the collectives"));
    const std::vector<const Capture*> captures = Scope().capturesOf(source);
    auto ofCaptures = mapCaptures(source, captures, progress, [&](CaptureScan& scan) {
        return readCaptureCollectives(scan, steps.rowsOf(JobRank::of(scan.capture())));
    });

    std::map<JobRank, RankCommunication> jobRanks;
    for (std::size_t index = 0; index < captures.size(); ++index)
        jobRanks[JobRank::of(*captures[index])] = std::move(ofCaptures[index]);
    addProfilersCollectives(source, runs, jobRanks);
    forEachInParallel(captures.size(), availableThreads(), [&](std::size_t index) {
        describeFromFramework(*captures[index], jobRanks.at(JobRank::of(*captures[index])).groups);
    });

    const bool usesMstx = std::ranges::any_of(jobRanks, [](const auto& entry) { return entry.second.isFromMstx; });
    Communication all = joinRanks(runs, std::move(jobRanks));
    addRanksFromResults(source, all.groups);
    placeLinksInJob(all);
    matchAcrossRanks(all);
    pairSendsWithReceives(all);

    if (usesMstx)
        all.notes.push_back(
            msg("Where no collectives are recorded, the device times of MSTX communication ranges stand in for them."));
    if (std::ranges::any_of(all.collectives, &Collective::isProfilers))
        all.notes.push_back(msg("Where the files hold no HCCL tasks, transit, wait and bandwidth are the profiler's "
                                "own figures. Its transit time is of one plane, its bandwidth of all."));
    if (all.collectives.empty())
        all.notes.push_back(
            msg("No collectives are recorded. For a distributed job, profile with ProfilerActivity.NPU at Level1."));
    else if (std::ranges::none_of(all.collectives, [](const Collective& one) { return one.split.has_value(); }))
        all.notes.push_back(
            msg("Transit, wait and bandwidth need the HCCL tasks, which ProfilerLevel.Level1 records."));
    return all;
}

const Communication& communicationOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<Communication>(progress, [&] {
        return readCommunication(openCase.source(), openCase.runs(), stepsOf(openCase, progress), progress);
    });
}

} // namespace faultline::performance
