#include "core/performance/pipeline/stages.h"

#include "core/performance/operators/kernel_tables.h"

namespace faultline::performance {

namespace {

const ClusterRank* exampleOfStage(const Cluster& cluster, std::size_t run, std::int64_t stage)
{
    return &*std::ranges::max_element(cluster.ranks, {}, [&](const ClusterRank& rank) {
        return std::pair(rank.run == run && rank.stage == stage, rank.step.idle && !rank.step.isProfilers);
    });
}

struct KernelTotal {
    Nanos time = 0;
    std::optional<SliceId> slice;
};

/// By type and shapes, in a mean step.
std::map<std::pair<std::string, std::string>, KernelTotal> kernelsOfRank(const OpenCase& openCase,
                                                                         const JobRank& jobRank, Progress& progress)
{
    const Table table =
        kernelGroupTable(openCase, KernelGrouping::NameAndShape, {jobRank.rank, jobRank.capture}, progress).table;
    const auto stepCount = std::max<Nanos>(1, std::ssize(stepsOf(openCase, progress).rowsOf(jobRank)));
    std::map<std::pair<std::string, std::string>, KernelTotal> totals;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::string type = exactText(table.at(row, "type"));
        KernelTotal& total =
            totals[{type.empty() ? exactText(table.at(row, "name")) : type, exactText(table.at(row, "input_shapes"))}];
        total.time += table.integerAt(row, "total_ns").value_or(0) / stepCount;
        if (!total.slice)
            total.slice = table.rows[row].slice;
    }
    return totals;
}

} // namespace

std::optional<HeavyStage> heavyStageOf(const Cluster& cluster, std::size_t run)
{
    std::map<std::int64_t, StepRow> stages = cluster.stagesOf(run);
    std::erase_if(stages, [](const auto& stage) { return stage.second.isCut; });
    if (stages.size() < 2)
        return std::nullopt;

    const auto [lightest, heaviest] =
        std::ranges::minmax_element(stages, {}, [](const auto& stage) { return stage.second.computing; });
    Nanos others = 0;
    for (const auto& [stage, mean] : stages)
        others += stage == heaviest->first ? 0 : mean.computing.value_or(0);
    return HeavyStage{.stage = heaviest->first,
                      .lightest = lightest->first,
                      .computing = heaviest->second.computing.value_or(0),
                      .usual = others / (std::ssize(stages) - 1),
                      .example = exampleOfStage(cluster, run, heaviest->first),
                      .lightExample = exampleOfStage(cluster, run, lightest->first)};
}

Table heavyKernelTable(const OpenCase& openCase, const std::optional<HeavyStage>& heavy, Progress& progress)
{
    using enum ColumnType;
    Table table{{{"type", msg("Type")},
                 {"input_shapes", msg("Shape")},
                 {"heavy_ns", msg("On the heavy stage"), Duration},
                 {"light_ns", msg("On the lightest stage"), Duration},
                 {"excess_ns", msg("Difference"), Duration}}};
    if (!heavy)
        return {.columns = table.columns, .notes = {noPipelineNote()}};

    auto light = kernelsOfRank(openCase, heavy->lightExample->step.jobRank, progress);
    if (light.empty())
        return {.columns = table.columns,
                .notes = {msg("The kernels of stage %1 are not recorded.").with(heavy->lightest)}};
    for (const auto& [key, total] : kernelsOfRank(openCase, heavy->example->step.jobRank, progress)) {
        const Nanos usual = light[key].time;
        if (total.time > usual)
            table.rows.push_back(
                {{key.first, cellUnlessEmpty(key.second), total.time, usual, total.time - usual}, total.slice});
    }
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const TableRow& row) { return std::get<std::int64_t>(row.cells.back()); });
    table.notes = {msg("Stage %1 against stage %2, in one step.").with(heavy->stage, heavy->lightest)};
    return table;
}

Table stageTable(const Cluster& cluster)
{
    using enum ColumnType;
    Table table{{{"stage", msg("Pipeline stage"), Identifier},
                 {"ranks", msg("Ranks"), IntegerList},
                 columnOf(StepPart::StepTime),
                 columnOf(StepPart::Computing),
                 columnOf(StepPart::Exposed),
                 {"bubble_ns", msg("Bubble"), Duration},
                 columnOf(StepPart::Idle)}};
    for (const auto& [stage, mean] : cluster.stagesOf(cluster.mainRun)) {
        std::vector<std::int64_t> ranks;
        for (const ClusterRank& rank : cluster.ranks) {
            if (rank.run == cluster.mainRun && rank.stage == stage && rank.step.jobRank.rank)
                ranks.push_back(*rank.step.jobRank.rank);
        }
        const StepRow& example = exampleOfStage(cluster, cluster.mainRun, stage)
                                     ->step; // The profiler's own bubble leaves batched transfers out.
        table.rows.push_back({{stage, listCell(ranks), cellOf(mean.stepTime), cellOf(mean.computing),
                               cellOf(mean.notOverlapped), cellOf(example.bubble), cellOf(mean.idle)}});
    }
    if (table.rows.empty())
        table.notes = {noPipelineNote()};
    return table;
}

Message noPipelineNote()
{
    return msg("These files show no pipeline. That needs the profiles of ranks in two or more stages.");
}

} // namespace faultline::performance
