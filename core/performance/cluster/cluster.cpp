#include "core/performance/cluster/cluster.h"

#include "core/performance/cluster/outliers.h"
#include "core/performance/device/parallel_groups.h"
#include "core/performance/layout/job_layout.h"

#include <fmt/format.h>

namespace faultline::performance {

namespace {

/// A row for each rank and device, and an empty one for a capture that has no steps.
std::vector<StepRow> stepsOfAllRanks(const Case& source, const StepBreakdown& steps, MaybeNumber step)
{
    std::vector<StepRow> rows = meanSteps(steps, {.step = step});
    std::set<JobRank> listed;
    for (const StepRow& row : rows)
        listed.insert(row.jobRank);
    for (const Capture& capture : source.captures()) {
        if (capture.isOfJob() && !listed.contains(JobRank::of(capture)))
            rows.push_back({.jobRank = JobRank::of(capture)});
    }
    std::ranges::stable_sort(rows, {}, &StepRow::jobRank);
    return rows;
}

void addGroups(ClusterRank& rank, const Capture& capture)
{
    for (const ParallelGroup& group : parallelGroupsOf(capture)) {
        const auto own = std::ranges::find(group.ranks, capture.rank);
        if (group.ranks.size() < 2 || own == group.ranks.end())
            continue;
        rank.groups[group.role] = titleOfGroup(group.role, group.ranks);
        if (group.role == "pp")
            rank.stage = own - group.ranks.begin();
    }
}

/// A group that the framework has not listed is named by the places that its members share.
void addLayout(ClusterRank& rank, const RankPlace& place)
{
    if (!rank.stage)
        rank.stage = place.stage();
    for (const auto& [role, size] : place.sizes) {
        std::vector<std::string> shared;
        for (const auto& [other, number] : place.places) {
            if (other != role && other != "ep" && place.sizes.at(other) > 1)
                shared.push_back(fmt::format("{} {}", other, number));
        }
        if (size > 1 && role != "ep" && !shared.empty() && !rank.groups.contains(role + "_cp"))
            rank.groups.try_emplace(role, fmt::format("{} ({})", role, fmt::join(shared, ", ")));
    }
}

/// A cluster's results list the ranks of each stage, again for each step.
std::map<std::int64_t, std::int64_t> stagesInResults(const StepBreakdown& steps)
{
    const std::set<std::vector<std::int64_t>> stages(steps.stages.begin(), steps.stages.end());
    std::map<std::int64_t, std::int64_t> stageOfRank;
    if (stages.size() < 2)
        return stageOfRank;

    std::int64_t stage = 0;
    for (const std::vector<std::int64_t>& ranks : stages) {
        for (const std::int64_t rank : ranks)
            stageOfRank[rank] = stage;
        ++stage;
    }
    return stageOfRank;
}

void nameRanks(const Case& source, std::vector<ClusterRank>& ranks)
{
    std::map<MaybeNumber, std::set<JobRank>> processesOfNumber;
    std::map<JobRank, int> devicesOfProcess;
    for (const ClusterRank& rank : ranks) {
        processesOfNumber[rank.step.jobRank.rank].insert(rank.step.jobRank);
        ++devicesOfProcess[rank.step.jobRank];
    }

    std::map<std::string, int> uses;
    for (ClusterRank& rank : ranks) {
        const JobRank& jobRank = rank.step.jobRank;
        if (jobRank.rank && processesOfNumber[jobRank.rank].size() == 1) {
            rank.id = std::to_string(*jobRank.rank);
            rank.title = msg("Rank %1").with(*jobRank.rank);
        } else {
            rank.title = jobRank.title(source);
            rank.id = rank.title.english();
        }
        if (devicesOfProcess[jobRank] > 1 && rank.step.device)
            rank.title = msg("%1, device %2").with(rank.title, *rank.step.device);
        if (const int use = ++uses[rank.id]; use > 1)
            rank.id += '/' + std::to_string(use);
    }
}

/// Runs are different jobs, so a mean over all of them would describe none.
void addMeanOfMainRun(Cluster& cluster)
{
    std::map<std::size_t, std::vector<StepRow>> rowsOfRuns;
    for (const ClusterRank& rank : cluster.ranks)
        rowsOfRuns[rank.run].push_back(rank.step);
    cluster.runCount = rowsOfRuns.size();

    for (const auto& [run, rows] : rowsOfRuns) {
        const std::optional<StepRow> mean = meanOfMeasured(rows);
        if (mean && (!cluster.mean || mean->stepTime > cluster.mean->stepTime)) {
            cluster.mean = mean;
            cluster.mainRun = run;
        }
    }
}

/// Computing and idle tell why a rank is slow. The other two only show that it is.
std::optional<StepPart> mostTellingOutlier(const ClusterRank& rank)
{
    const auto excessIn = [&](StepPart part) { return rank.outliers.contains(part) ? rank.outliers.at(part) : 0; };
    if (excessIn(StepPart::Computing) > 0 || excessIn(StepPart::Idle) > 0)
        return excessIn(StepPart::Computing) > excessIn(StepPart::Idle) ? StepPart::Computing : StepPart::Idle;
    if (rank.outliers.empty())
        return std::nullopt;
    return rank.outliers.contains(StepPart::Exposed) ? StepPart::Exposed : StepPart::StepTime;
}

Message labelOfRank(const ClusterRank& rank)
{
    return rank.stage ? msg("%1, stage %2").with(rank.title, *rank.stage) : rank.title;
}

} // namespace

Nanos ClusterRank::largestDeviation() const
{
    Nanos largest = 0;
    for (const auto& [part, deviation] : outliers)
        largest = std::max(largest, std::abs(deviation));
    return largest;
}

Message ClusterRank::describeOutlier() const
{
    const std::optional<StepPart> part = mostTellingOutlier(*this);
    if (!part)
        return {};
    return joined({nameOf(*part), readable(outliers.at(*part), ColumnType::Change)}, " ");
}

std::optional<std::size_t> Cluster::find(const std::string& id) const
{
    const auto found = std::ranges::find(ranks, id, &ClusterRank::id);
    if (found == ranks.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - ranks.begin());
}

std::optional<std::size_t> Cluster::find(const JobRank& jobRank) const
{
    const auto found = std::ranges::find(ranks, jobRank, [](const ClusterRank& rank) { return rank.step.jobRank; });
    if (found == ranks.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - ranks.begin());
}

std::vector<std::size_t> Cluster::outliers() const
{
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < ranks.size(); ++place) {
        if (!ranks[place].outliers.empty())
            places.push_back(place);
    }

    // A rank that only waits for longer than its peers is not the one to look at.
    const auto weightOf = [this](std::size_t place) {
        const std::optional<StepPart> part = mostTellingOutlier(ranks[place]);
        return std::pair(part == StepPart::Computing || part == StepPart::Idle, ranks[place].largestDeviation());
    };
    std::ranges::stable_sort(places, std::greater(), weightOf);
    return places;
}

std::vector<std::size_t> Cluster::outliersFirst() const
{
    std::vector<std::size_t> places = outliers();
    for (std::size_t place = 0; place < ranks.size(); ++place) {
        if (ranks[place].outliers.empty())
            places.push_back(place);
    }
    return places;
}

std::optional<std::size_t> Cluster::normalRankFor(std::size_t place) const
{
    std::vector<std::size_t> peers;
    std::vector<std::size_t> measured;
    for (std::size_t other = 0; other < ranks.size(); ++other) {
        if (!ranks[other].step.idle)
            continue;
        measured.push_back(other);
        if (ranks[other].isPeerOf(ranks.at(place)))
            peers.push_back(other);
    }
    // The rank itself counts for the median, so that every page calls the same rank typical.
    for (const std::vector<std::size_t>& candidates : {peers, measured}) {
        for (const std::size_t other : mostTypicalFirst(ranks, candidates)) {
            if (other != place)
                return other;
        }
    }
    return std::nullopt;
}

StepPart Cluster::mostTellingPart() const
{
    const std::vector<std::size_t> places = outliers();
    if (places.empty())
        return StepPart::Computing;
    return mostTellingOutlier(ranks[places.front()]).value_or(StepPart::Computing);
}

std::map<std::int64_t, StepRow> Cluster::stagesOf(std::size_t run) const
{
    std::map<std::int64_t, std::vector<StepRow>> rowsOfStages;
    for (const ClusterRank& rank : ranks) {
        if (rank.run == run && rank.stage)
            rowsOfStages[*rank.stage].push_back(rank.step);
    }

    std::map<std::int64_t, StepRow> stages;
    for (const auto& [stage, rows] : rowsOfStages) {
        if (const std::optional<StepRow> stageMean = meanOfMeasured(rows))
            stages[stage] = *stageMean;
    }
    return stages;
}

Cluster clusterFrom(const OpenCase& openCase, const StepBreakdown& steps, MaybeNumber step, Progress& progress)
{
    const Case& source = openCase.source();
    const std::map<std::int64_t, std::int64_t> stageOfRank = stagesInResults(steps);

    Cluster cluster;
    for (const StepRow& row : stepsOfAllRanks(source, steps, step)) {
        progress.throwIfCancelled();
        ClusterRank rank{.step = row, .run = openCase.runs().of(row.jobRank)};
        if (row.jobRank.rank && stageOfRank.contains(*row.jobRank.rank))
            rank.stage = stageOfRank.at(*row.jobRank.rank);
        if (row.jobRank.capture) {
            const Capture& capture = source.capture(*row.jobRank.capture);
            rank.host = capture.host.value_or("");
            addGroups(rank, capture);
            addLayout(rank, layoutOf(openCase, progress).of(row.jobRank));
        }
        cluster.ranks.push_back(std::move(rank));
    }

    nameRanks(source, cluster.ranks);
    markOutliers(cluster.ranks);
    addMeanOfMainRun(cluster);
    return cluster;
}

const Cluster& clusterOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<Cluster>(
        progress, [&] { return clusterFrom(openCase, stepsOf(openCase, progress), std::nullopt, progress); });
}

Message describeOutliers(const Cluster& cluster)
{
    constexpr std::size_t maxNamed = 3;
    const std::vector<std::size_t> outliers = cluster.outliers();
    if (outliers.empty()) {
        const bool hasPeers =
            std::ranges::any_of(peerSetsOf(cluster.ranks), [&](const std::vector<std::size_t>& peers) {
                return std::ranges::count_if(peers,
                                             [&](std::size_t place) { return !cluster.ranks[place].step.isCut; }) > 1;
            });
        if (!hasPeers)
            return msg("No two ranks have whole data on the same work, so none can be called an outlier.");
        const bool hasStages = cluster.stagesOf(cluster.mainRun).size() > 1;
        return hasStages ? msg("No rank stands out within its pipeline stage.")
                         : msg("No rank stands out from the others.");
    }

    std::vector<Message> names;
    for (const std::size_t place : std::span(outliers).first(std::min(maxNamed, outliers.size())))
        names.push_back(msg("%1 (%2)").with(cluster.ranks[place].title, cluster.ranks[place].describeOutlier()));
    if (outliers.size() > maxNamed)
        return msg("Outliers: %1 and %2 more.").with(joined(names, ", "), outliers.size() - maxNamed);
    return (outliers.size() == 1 ? msg("Outlier: %1.") : msg("Outliers: %1.")).with(joined(names, ", "));
}

Table clusterTable(const Cluster& cluster, const Scope& scope)
{
    Table table = tableByRank({{"host", msg("Host")},
                               {"device", msg("Device"), ColumnType::Identifier},
                               {"stage", msg("Pipeline stage"), ColumnType::Identifier},
                               columnOf(StepPart::StepTime),
                               columnOf(StepPart::Computing),
                               columnOf(StepPart::Exposed),
                               columnOf(StepPart::Idle),
                               {"outlier", msg("Outlier"), ColumnType::Text,
                                msg("How far the rank is from the median of the ranks of its pipeline stage. It is "
                                    "given from 5% of the step time, if the others do not differ as much.")},
                               cutDataColumn()});

    for (const std::size_t place : cluster.outliersFirst()) {
        const ClusterRank& rank = cluster.ranks[place];
        const StepRow& step = rank.step;
        if (!scope.has(step.jobRank))
            continue;

        TableRow row = rowOfRank(
            step.jobRank, {cellUnlessEmpty(rank.host), cellOf(step.device), cellOf(rank.stage), cellOf(step.stepTime),
                           cellOf(step.computing), cellOf(step.notOverlapped), cellOf(step.idle),
                           rank.outliers.empty() ? Cell() : Cell(rank.describeOutlier()), cutDataCell(step)});
        if (const std::optional<TimeRange> time = step.time())
            row.time = {*time, step.jobRank.capture};
        table.rows.push_back(std::move(row));
    }
    return table;
}

std::vector<RankBar> tellingRanks(const Cluster& cluster, std::size_t most)
{
    const std::vector<std::vector<std::size_t>> peerSets = peerSetsOf(cluster.ranks);
    std::vector<RankBar> bars;
    for (const std::vector<std::size_t>& peers : peerSets) {
        for (const std::size_t place : peers)
            bars.push_back({.place = place, .label = labelOfRank(cluster.ranks[place])});
    }
    if (bars.size() <= most)
        return bars;

    bars.clear();
    const std::size_t roomForOutliers = most - std::min(peerSets.size(), most / 2);
    for (const std::size_t place : cluster.outliers()) {
        if (bars.size() < roomForOutliers)
            bars.push_back({.place = place, .label = labelOfRank(cluster.ranks[place])});
    }

    // Of too many stages, the first, the last and some between them.
    const std::size_t typicalCount = std::min(peerSets.size(), most - bars.size());
    for (std::size_t index = 0; index < typicalCount; ++index) {
        const std::size_t set = typicalCount == 1 ? 0 : index * (peerSets.size() - 1) / (typicalCount - 1);
        const std::size_t place = mostTypicalFirst(cluster.ranks, peerSets[set]).front();
        bars.push_back({.place = place, .label = msg("%1 (typical)").with(labelOfRank(cluster.ranks[place]))});
    }
    return bars;
}

} // namespace faultline::performance
