#include "core/document/analysis.h"
#include "core/performance/critical_path/critical_path.h"

namespace faultline::performance {

namespace {

/// The path of the whole case is found once, for all views. The table's first note says which step it is.
Table tableOfPath(const OpenCase& openCase, const Scope& scope, Progress& progress,
                  const std::function<Table(const CriticalPath&)>& tabulate)
{
    const auto find = [&] { return criticalPathOf(openCase, scope, progress); };
    std::optional<CriticalPath> ofScope;
    const CriticalPath& path =
        scope == Scope() ? openCase.shared<CriticalPath>(progress, find) : ofScope.emplace(find());

    Table table = tabulate(path);
    if (!path.pieces.empty())
        table.notes.insert(table.notes.begin(), path.describe(openCase.source()));
    return table;
}

Table pathByName(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return tableOfPath(openCase, request.scope, progress, [&](const CriticalPath& path) {
        return pathSummaryTable(openCase.source(), path, PathGrouping::Name, request.top);
    });
}

Table pathByKind(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return tableOfPath(openCase, request.scope, progress, [&](const CriticalPath& path) {
        return pathSummaryTable(openCase.source(), path, PathGrouping::Kind, request.top);
    });
}

Table pathByPiece(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return tableOfPath(openCase, request.scope, progress,
                       [&](const CriticalPath& path) { return pathPieceTable(openCase.source(), path); });
}

bool hasDeviceTasks(const Case& source)
{
    return document::hasLayer(source, Layer::Hardware) || document::hasLayer(source, Layer::Communication);
}

} // namespace

document::Analysis criticalPathAnalysis()
{
    const document::ViewChart chart{
        .title = msg("What the critical path is made of."), .nameKeys = {"name", "kind"}, .valueKey = "total_ns"};
    return {
        .id = "path",
        .title = msg("Critical path"),
        .summary = "What the critical path of a step is made of",
        .applies = hasDeviceTasks,
        .views =
            {
                {.id = "name",
                 .title = msg("Sums by name"),
                 .compute = pathByName,
                 .charts = {chart},
                 .limit = document::RowLimit{.asText = 15, .isAppliedByView = true}},
                {.id = "kind",
                 .title = msg("Sums by kind"),
                 .compute = pathByKind,
                 .charts = {chart},
                 .limit = document::RowLimit{.asText = 15, .isAppliedByView = true}},
                {.id = "piece",
                 .title = msg("Pieces in time order"),
                 .compute = pathByPiece,
                 .limit = document::RowLimit()},
            },
        .viewHelp = "Sums by name (default) or by kind, or each piece in time order",
        .topHelp = "The first N rows; 0 for all. Default: 15 sums as text, else all",
    };
}

} // namespace faultline::performance
