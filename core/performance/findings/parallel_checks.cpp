#include "core/performance/findings/causes.h"
#include "core/performance/findings/checks.h"
#include "core/performance/layout/expert_load.h"
#include "core/performance/layout/exposed_roles.h"
#include "core/performance/pipeline/stages.h"

#include <numeric>
#include <set>

namespace faultline::performance {
namespace {

Message sentences(std::vector<Message> parts)
{
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    return joined(parts, " ");
}

document::EvidenceBar barOfComputing(const Message& label, Nanos time, bool isReference)
{
    return {.label = label,
            .value = static_cast<double>(time),
            .text = durationText(time),
            .tone = document::Tone::Computing,
            .isReference = isReference};
}

std::vector<HeavyStage> heavyStagesOf(const JobFacts& job)
{
    std::set<std::size_t> runs;
    for (const ClusterRank& rank : job.cluster.ranks)
        runs.insert(rank.run);
    std::vector<HeavyStage> stages;
    for (const std::size_t run : runs) {
        if (const std::optional<HeavyStage> heavy = heavyStageOf(job.cluster, run))
            stages.push_back(*heavy);
    }
    return stages;
}

/// A job that sends nothing has no pipeline, and so passes. One that does needs the ranks of two stages.
bool canJudgePipeline(const JobFacts& job, std::span<const HeavyStage> stages)
{
    const auto waitsInPipeline = [](const StepRow& step) { return step.bubble > 0; };
    return !stages.empty() || (job.cluster.mean && std::ranges::none_of(job.steps.rows, waitsInPipeline));
}

Message describeHeavyKernels(const Table& kernels)
{
    constexpr std::size_t maxNamed = 3;
    std::vector<Message> parts;
    for (std::size_t row = 0; row < std::min(maxNamed, kernels.rows.size()); ++row) {
        const std::string type = exactText(kernels.at(row, "type"));
        const std::string shapes = exactText(kernels.at(row, "input_shapes"));
        const Message excess = durationText(kernels.integerAt(row, "excess_ns").value_or(0));
        parts.push_back(shapes.empty() ? msg("%1 (%2)").with(type, excess)
                                       : msg("%1 of %2 (%3)").with(type, shapes, excess));
    }
    return parts.empty() ? Message() : msg("The largest differences are %1.").with(joined(parts, ", "));
}

Finding findingOfStage(const JobFacts& job, const HeavyStage& heavy)
{
    const StepRow& step = heavy.example->step;
    const Table kernels = heavyKernelTable(job.openCase, heavy, job.progress);
    Finding finding{
        .jobRank = step.jobRank,
        .cost = (heavy.computing - heavy.usual) * stepCountOf(job, step.jobRank),
        .title = msg("The pipeline waits for stage %1, which computes %2 longer than the others")
                     .with(heavy.stage, durationText(heavy.computing - heavy.usual)),
        .measured = sentences({msg("It computes for %1 in a step, against %2.")
                                   .with(durationText(heavy.computing), durationText(heavy.usual)),
                               describeHeavyKernels(kernels)}),
        .threshold = msg("A stage computes for %1 of the step time longer than the mean of the others.")
                         .with(shareText(job.limits.stageSpread)),
        .advice = msg("Make the kernels of this stage faster, or move layers from stage %1 to stage %2. Moving them "
                      "wins less, since it makes the other stage slower.")
                      .with(heavy.stage, heavy.lightest),
        .slice = kernels.rows.empty() ? std::nullopt : kernels.rows.front().slice,
        .bars = {barOfComputing(msg("Stage %1 computes").with(heavy.stage), heavy.computing, false),
                 barOfComputing(msg("The other stages"), heavy.usual, true)},
        .details = Location{.page = "job", .choices = {{"view", "schedule"}}}};
    for (const ClusterRank& rank : job.cluster.ranks) {
        if (rank.isPeerOf(*heavy.example) && rank.step.jobRank.rank)
            finding.ranks.push_back(*rank.step.jobRank.rank);
    }
    return finding;
}

/// The ranks of one run and stage, with the time by which each has held up the layers in which it was the busiest.
struct ExpertPeers {
    std::vector<std::pair<JobRank, const std::vector<LayerLoad>*>> ranks;

    std::optional<Finding> imbalance(const JobFacts& job) const
    {
        std::map<JobRank, Nanos> excesses;
        std::tuple<Nanos, std::size_t, std::optional<SliceId>> worst;
        Nanos cost = 0;
        for (std::size_t layer = 0; layer < ranks.front().second->size(); ++layer) {
            const auto loadOf = [layer](const auto& rank) { return rank.second->at(layer).computing; };
            const auto& busiest = *std::ranges::max_element(ranks, {}, loadOf);
            const Nanos excess =
                loadOf(busiest) -
                std::transform_reduce(ranks.begin(), ranks.end(), Nanos{0}, std::plus(), loadOf) / std::ssize(ranks);
            excesses[busiest.first] += excess;
            cost += excess;
            if (excess > std::get<0>(worst))
                worst = {excess, layer, busiest.second->at(layer).example};
        }
        const auto [busiest, own] = *std::ranges::max_element(excesses, {}, &std::pair<const JobRank, Nanos>::second);
        if (job.shareOf(cost, busiest) < job.limits.mediumPriority)
            return std::nullopt;

        return Finding{
            .jobRank = busiest,
            .cost = cost,
            .title = msg("The experts' load is uneven, and %1 has most").with(busiest.title(job.source)),
            .measured = sentences(
                {msg("Each layer waits for its busiest rank, %1 longer in all than for an even load. %2 causes "
                     "%3 of that. The worst is layer %4.")
                     .with(durationText(cost), busiest.title(job.source), durationText(own), std::get<1>(worst)),
                 describeDispatch(job)}),
            .threshold = msg("%1 of the step time or more.").with(shareText(job.limits.mediumPriority)),
            .advice = job.traits.of(busiest).phase == Phase::Training
                          ? msg("Raise the router's loss for balance, or limit each expert's capacity.")
                          : msg("Spread the busy experts over the ranks, or keep copies of them on several ranks."),
            .slice = std::get<2>(worst),
            .details = Location{.page = "job", .choices = {{"view", "expert"}}}};
    }

    /// The rank that comes last spends least time in it.
    Message describeDispatch(const JobFacts& job) const
    {
        const auto waitOf = [](const auto& rank) {
            return std::transform_reduce(rank.second->begin(), rank.second->end(), Nanos{0}, std::plus(),
                                         [](const LayerLoad& layer) { return layer.exchanging; });
        };
        const auto [least, most] = std::ranges::minmax_element(ranks, {}, waitOf);
        return waitOf(*most) > 2 * waitOf(*least) && waitOf(*least) > 0
                   ? msg("Dispatch waits for %1.").with(least->first.title(job.source))
                   : Message();
    }
};

} // namespace

Found checkStageImbalance(const JobFacts& job)
{
    const std::vector<HeavyStage> stages = heavyStagesOf(job);
    Found found{.hasRun = canJudgePipeline(job, stages)};
    for (const HeavyStage& heavy : stages) {
        if (static_cast<double>(heavy.computing - heavy.usual) >=
            job.limits.stageSpread * static_cast<double>(heavy.example->step.stepTime.value_or(0)))
            found.findings.push_back(findingOfStage(job, heavy));
    }
    return found;
}

/// What the lighter stages wait beyond the heaviest one is the imbalance's, and not the schedule's.
Found checkPipelineBubble(const JobFacts& job)
{
    const std::vector<HeavyStage> stages = heavyStagesOf(job);
    Found found{.hasRun = canJudgePipeline(job, stages)};
    for (const HeavyStage& heavy : stages) {
        const StepRow& step = heavy.example->step;
        const Nanos bubble = std::min(step.bubble.value_or(0), step.notOverlapped.value_or(0));
        const Nanos cost = bubble * stepCountOf(job, step.jobRank);
        if (job.shareOf(cost, step.jobRank) < job.limits.bubble)
            continue;
        found.findings.push_back(
            {.jobRank = step.jobRank,
             .cost = cost,
             .title = msg("The pipeline waits between its stages"),
             .measured = msg("Even the busiest stage, %1, waits for %2 of a step in sends and receives.")
                             .with(heavy.stage, durationText(bubble)),
             .threshold = msg("%1 of the step time or more. Twice the micro-batches are taken to win half of it.")
                              .with(shareText(job.limits.bubble)),
             .advice = adviceOnExposure("pp", job.traits.of(step.jobRank)),
             .winnable = 0.5,
             .details = Location{.page = "job", .choices = {{"view", "schedule"}}}});
        if (const std::optional<TimeRange> time = step.time())
            found.findings.back().time = ClockedRange{*time, step.jobRank.capture};
    }
    return found;
}

Found checkExpertImbalance(const JobFacts& job)
{
    const ExpertLoads& loads = expertLoadsOf(job.openCase, job.progress);
    std::map<std::tuple<std::size_t, MaybeNumber, std::size_t>, ExpertPeers> peers;
    for (const auto& [jobRank, layers] : loads.ranks) {
        if (!layers.empty())
            peers[{job.runs.of(jobRank), job.layout.of(jobRank).stage(), layers.size()}].ranks.emplace_back(jobRank,
                                                                                                            &layers);
    }

    Found found{.hasRun = loads.ranks.empty() && job.cluster.mean};
    for (const auto& [key, set] : peers) {
        if (set.ranks.size() < 2)
            continue;
        found.hasRun = true;
        if (const std::optional<Finding> finding = set.imbalance(job))
            found.findings.push_back(*finding);
    }
    return found;
}

} // namespace faultline::performance
