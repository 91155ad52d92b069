#include "app/cli/analysis_options.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/communication/comm_tables.h"

#include <set>

namespace faultline {

namespace {

struct CommOptions : AnalysisOptions {
    CommView view = CommView::Ranks;
};

ExitStatus runComm(const CommOptions& options)
{
    const std::size_t top = options.top.value_or(options.format == OutputFormat::Text ? 15 : 0);
    Table table = options.analyse([&](const OpenCase& openCase, Progress& progress) {
        return commTable(communicationOf(openCase, progress), options.view, {options.scope}, top);
    });

    static const std::set<std::string> tooWide = {"synchronization_ns", "synchronization_ratio", "ts", "hash"};
    const bool namesCollectives = options.view == CommView::Collectives;
    if (options.format == OutputFormat::Text)
        table = table.withColumns([&](const Column& column) {
            return !tooWide.contains(column.key) && !(namesCollectives && column.key == "group");
        });
    options.print(table);
    return ExitStatus::Done;
}

} // namespace

Command commCommand(CLI::App& app)
{
    using enum CommView;
    const auto options = std::make_shared<CommOptions>();
    options->declareWithScope(app);
    addChoice(
        app, "--by", options->view,
        {{"rank", Ranks}, {"collective", Collectives}, {"link", Links}, {"transport", Bandwidth}, {"group", Groups}},
        "Default: rank");
    options->declareTop(app, "With --by collective: the longest N; 0 for all. Default: 15 as text, else all");
    return [options] { return runComm(*options); };
}

} // namespace faultline
