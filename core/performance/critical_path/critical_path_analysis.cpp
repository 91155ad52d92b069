#include "core/document/analysis.h"
#include "core/performance/critical_path/critical_path.h"

namespace faultline::performance {

namespace {

/// Its first note says which step it is. The path of the whole case is found once, for all views.
CriticalPath describedPath(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    const auto find = [&] { return criticalPathOf(openCase, scope, progress); };
    CriticalPath path = scope == Scope() ? openCase.shared<CriticalPath>(progress, find) : find();
    if (!path.pieces.empty())
        path.notes.insert(path.notes.begin(), path.describe(openCase.source()));
    return path;
}

Table pathByName(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return pathSummaryTable(openCase.source(), describedPath(openCase, request.scope, progress), PathGrouping::Name);
}

Table pathByKind(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return pathSummaryTable(openCase.source(), describedPath(openCase, request.scope, progress), PathGrouping::Kind);
}

Table pathByPiece(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return pathPieceTable(openCase.source(), describedPath(openCase, request.scope, progress));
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
        .applies = document::hasSpeedData,
        .views =
            {
                {.id = "name",
                 .title = msg("Sums by name"),
                 .compute = pathByName,
                 .charts = {chart},
                 .limit = document::RowLimit{.asText = 15}},
                {.id = "kind",
                 .title = msg("Sums by kind"),
                 .compute = pathByKind,
                 .charts = {chart},
                 .limit = document::RowLimit{.asText = 15}},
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
