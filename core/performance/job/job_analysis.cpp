#include "core/base/text.h"
#include "core/document/analysis.h"
#include "core/performance/efficiency/step_work.h"
#include "core/performance/job/across_ranks.h"
#include "core/performance/layout/expert_load.h"
#include "core/performance/layout/exposed_roles.h"
#include "core/performance/layout/job_layout.h"
#include "core/performance/pipeline/schedule.h"
#include "core/performance/pipeline/stages.h"

#include <set>

namespace faultline::performance {
namespace {

Cell cellOfWords(const Message& words)
{
    return words.empty() ? Cell() : Cell(words);
}

/// A server's capture may hold one phase alone.
Message phaseOfRank(const CaptureTraits& traits, std::span<const StepRow> steps)
{
    std::set<std::optional<ServingPhase>> phases;
    for (const StepRow& step : steps)
        phases.insert(step.batch.phase);
    if (phases == std::set<std::optional<ServingPhase>>{ServingPhase::Prefill})
        return msg("prefill");
    return phases == std::set<std::optional<ServingPhase>>{ServingPhase::Decode} ? msg("decode") : nameOf(traits.phase);
}

/// verl and others record each phase of their loop into a folder of its own, which is then in the label.
Cell nameOfRun(const Capture& capture, const Cluster& cluster)
{
    const std::size_t slash = capture.label.find('/');
    return cluster.runCount > 1 && slash != std::string::npos ? Cell(capture.label.substr(0, slash)) : Cell();
}

Table jobByRank(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    std::vector<Column> columns = {{"host", msg("Host")},   {"device", msg("Device"), Identifier},
                                   {"chip", msg("Chip")},   {"framework", msg("Framework")},
                                   {"phase", msg("Phase")}, {"run", msg("Name of the run")}};
    for (const char* role : parallelRoles)
        columns.push_back({role, msg("Rank in %1").with(upperCase(role)), Identifier,
                           msg("Its place in this kind of parallelism, from 0.")});
    columns.push_back(WorkSum::columns().back());
    Table table = tableByRank(columns);

    const Cluster& cluster = clusterOf(openCase, progress);
    const std::vector<CaptureWork> works = workOfCaptures(openCase, request.scope, chosenPeakOf(request), progress);
    std::map<JobRank, std::optional<double>> mfus;
    for (const CaptureWork& work : works)
        mfus[work.jobRank] = work.mfu();
    table.notes = notesOnWork(works);

    const Capture noCapture;
    bool isInferred = false;
    for (const ClusterRank& rank : cluster.ranks) {
        const JobRank& jobRank = rank.step.jobRank;
        if (!request.scope.has(jobRank))
            continue;
        const Capture& capture = jobRank.capture ? openCase.source().capture(*jobRank.capture) : noCapture;
        const CaptureTraits traits = traitsOf(openCase, progress).of(jobRank);
        const RankPlace& place = layoutOf(openCase, progress).of(jobRank);
        std::vector<Cell> cells = {cellUnlessEmpty(rank.host),
                                   cellOf(rank.step.device),
                                   cellUnlessEmpty(capture.chip.value_or(traits.isGpu ? "GPU" : "")),
                                   cellOfWords(nameOf(traits.framework)),
                                   cellOfWords(phaseOfRank(traits, stepsOf(openCase, progress).rowsOf(jobRank))),
                                   nameOfRun(capture, cluster)};
        for (const std::string role : parallelRoles)
            cells.push_back(cellOf(role == "pp" && rank.stage ? rank.stage : place.placeIn(role)));
        cells.push_back(cellOf(mfus[jobRank]));
        table.rows.push_back(rowOfRank(jobRank, std::move(cells)));
        isInferred = isInferred || place.isInferred;
    }
    if (isInferred)
        table.notes.push_back(
            msg("No metadata gives the layout, so it is inferred from the collectives of the ranks that are here."));
    return table;
}

Table jobByStage(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return stageTable(clusterFrom(openCase, stepsOf(openCase, progress), request.scope.step, progress));
}

Table jobByHeavyKernel(const OpenCase& openCase, const document::ViewRequest& /*request*/, Progress& progress)
{
    const Cluster& cluster = clusterOf(openCase, progress);
    return heavyKernelTable(openCase, heavyStageOf(cluster, cluster.mainRun), progress);
}

document::View viewOfScope(std::string id, Message title, Table (*tableOf)(const OpenCase&, const Scope&, Progress&),
                           std::vector<document::ViewChart> charts)
{
    const auto compute = [tableOf](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        return tableOf(openCase, request.scope, progress);
    };
    return {.id = std::move(id), .title = std::move(title), .compute = compute, .charts = std::move(charts)};
}

document::View viewAcrossRanks(std::string id, Message title, OperatorView view)
{
    const auto compute = [view](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        return acrossRanksTable(openCase, view, request.scope.step, progress);
    };
    return {.id = std::move(id),
            .title = std::move(title),
            .compute = compute,
            .charts = {{.title = msg("Over the median"), .nameKeys = {"name"}, .valueKey = "excess_ns"}},
            .limit = document::RowLimit{.asText = 15}};
}

document::ViewChart scheduleChart()
{
    return {.type = document::ChartType::Spans,
            .title = msg("Stages and micro-batches"),
            .nameKeys = {"stage", "kind", "micro_batch"},
            .valueKey = "dur"};
}

/// Only a job with a pipeline has one.
void composeJobSection(document::Document& document, const OpenCase& openCase,
                       const document::SectionRequest& /*request*/, Progress& progress)
{
    const Table stages = stageTable(clusterOf(openCase, progress));
    if (stages.rows.size() < 2)
        return;
    const document::ViewChart chart = scheduleChart();
    document.add(document::Figure{.subject = document::BarChart{scheduleTable(openCase, {}, progress), chart.nameKeys,
                                                                chart.valueKey, chart.type},
                                  .caption = chart.title});
    document.addTable(gridOf(stages));
}

} // namespace

document::Analysis jobAnalysis()
{
    const document::View heavy{.id = "heavy",
                               .title = msg("Heavy stage"),
                               .compute = jobByHeavyKernel,
                               .charts = {{.title = msg("Difference"), .nameKeys = {"type"}, .valueKey = "excess_ns"}},
                               .limit = document::RowLimit{.asText = 15}};
    return {.id = "job",
            .title = msg("Job"),
            .summary = "The job's framework, phase, parallel layout and MFU, and how its work is divided",
            .applies = document::hasSpeedData,
            .parameters = {peakParameter()},
            .views =
                {{.id = "rank", .title = msg("Ranks"), .compute = jobByRank, .limit = document::RowLimit{.asText = 32}},
                 {.id = "stage",
                  .title = msg("Stages"),
                  .compute = jobByStage,
                  .charts = {{.title = msg("Computing"), .nameKeys = {"stage"}, .valueKey = "computing_ns"}}},
                 viewOfScope("schedule", msg("Schedule"), scheduleTable, {scheduleChart()}),
                 heavy,
                 viewOfScope("role", msg("Groups"), roleTable,
                             {{.title = msg("Exposed communication"), .nameKeys = {"role"}, .valueKey = "exposed_ns"}}),
                 viewOfScope("expert", msg("Experts"), expertTable, {}),
                 viewAcrossRanks("kernel", msg("Kernels"), OperatorView::Type),
                 viewAcrossRanks("call", msg("Calls"), OperatorView::Host)},
            .viewHelp =
                "Each rank's place (default); the pipeline's stages, its schedule, or what makes a stage heavy; "
                "communication by the role of its group; the experts' load; kernels or calls across ranks",
            .composeSection = composeJobSection,
            .sectionTitle = msg("Pipeline")};
}

} // namespace faultline::performance
