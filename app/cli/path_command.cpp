#include "app/cli/analysis_options.h"
#include "core/base/units.h"
#include "core/performance/critical_path/critical_path.h"

namespace faultline {

namespace {

struct PathOptions : AnalysisOptions {
    std::optional<PathGrouping> grouping = PathGrouping::Name; ///< Not set for single pieces.
};

ExitStatus runPath(const PathOptions& options)
{
    Table table = options.analyse([&](const OpenCase& openCase, Progress& progress) {
        const Case& source = openCase.source();
        CriticalPath path = criticalPathOf(openCase, options.scope, progress);
        if (!path.pieces.empty())
            path.notes.insert(path.notes.begin(), path.describe(source));
        return options.grouping ? pathSummaryTable(source, path, *options.grouping) : pathPieceTable(source, path);
    });
    table.keepFirst(options.top.value_or(options.format == OutputFormat::Text && options.grouping ? 15 : 0));
    options.print(table);
    return ExitStatus::Done;
}

} // namespace

Command pathCommand(CLI::App& app)
{
    const auto options = std::make_shared<PathOptions>();
    options->declareWithScope(app);
    addChoice(app, "--by", options->grouping,
              {{"name", PathGrouping::Name}, {"kind", PathGrouping::Kind}, {"piece", std::nullopt}},
              "Sums by name (default) or by kind, or each piece in time order");
    options->declareTop(app, "The first N rows; 0 for all. Default: 15 sums as text, else all");
    return [options] { return runPath(*options); };
}

} // namespace faultline
