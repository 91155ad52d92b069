#include "core/document/analysis.h"
#include "core/performance/cluster/cluster.h"

namespace faultline::performance {

namespace {

Table clusterByRank(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    const StepBreakdown& steps = stepsOf(openCase, progress);
    Table table = clusterTable(clusterFrom(openCase, steps, request.scope.step, progress), request.scope);
    table.notes = steps.notes;
    return table;
}

bool hasSeveralRanks(const Case& source)
{
    if (std::ranges::count_if(source.captures(), &Capture::isOfJob) > 1)
        return true;
    return std::ranges::count(source.sources(), std::string(sourceKind::summary), &StoredSource::kind) > 0;
}

} // namespace

document::Analysis clusterAnalysis()
{
    return {.id = "cluster",
            .title = msg("Cluster"),
            .summary = "Compare the step of each rank with its peers, outliers first",
            .applies = hasSeveralRanks,
            .views = {{.id = "rank",
                       .title = msg("Ranks"),
                       .compute = clusterByRank,
                       .limit = document::RowLimit{.asText = 32}}},
            .hasSection = false};
}

} // namespace faultline::performance
