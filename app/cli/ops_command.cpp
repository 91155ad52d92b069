#include "app/cli/analysis_options.h"
#include "core/performance/operators/operator_views.h"

namespace faultline {

namespace {

struct OpsOptions : AnalysisOptions {
    OperatorView view = OperatorView::Type;
};

/// The rows of a capture stand together, the costliest first.
void keepFirstOfEach(Table& table, std::size_t count)
{
    std::map<std::pair<std::string, std::string>, std::size_t> seen;
    const auto removed = std::erase_if(table.rows, [&](const TableRow& row) {
        return count > 0 && ++seen[{exactText(row.cells[0]), exactText(row.cells[1])}] > count;
    });
    if (removed > 0)
        table.notes.push_back(msg("Of each capture, the first %1 rows are listed; --top 0 lists all.").with(count));
}

ExitStatus runOps(const OpsOptions& options)
{
    constexpr std::size_t usualKernels = 1000;
    constexpr std::size_t usualAsText = 15;
    const bool isSingle = options.view == OperatorView::Kernel;
    const std::size_t top = options.top.value_or(options.format == OutputFormat::Text ? usualAsText
                                                 : isSingle                           ? usualKernels
                                                                                      : 0);

    Table table = options.analyse([&](const OpenCase& openCase, Progress& progress) {
        return operatorTable(openCase, options.view, options.scope, top == 0 ? SIZE_MAX : top, progress).table;
    });
    if (!isSingle)
        keepFirstOfEach(table, top);

    const std::vector<std::string_view> ofKernels = {"class",  "name",    "type",   "input_shapes", "core",
                                                     "dur",    "wait_ns", "count",  "total_ns",     "share",
                                                     "p50_ns", "p99_ns",  "max_ns", "bound",        "slice_id"};
    const bool isOfHost = options.view == OperatorView::Host || options.view == OperatorView::Dispatch;
    options.print(table, isOfHost ? std::vector<std::string_view>() : ofKernels);
    return ExitStatus::Done;
}

} // namespace

Command opsCommand(CLI::App& app)
{
    using enum OperatorView;
    const auto options = std::make_shared<OpsOptions>();
    options->declareWithScope(app);
    addChoice(app, "--by", options->view,
              {{"type", Type},
               {"shape", Shape},
               {"class", Class},
               {"kernel", Kernel},
               {"host", Host},
               {"dispatch", Dispatch}},
              "Kernels by type (default), by name and shape, by class or singly; framework operators; their way to the "
              "device");
    options->declareTop(
        app,
        "Rows for each capture, or single kernels in all; 0 for all. Default: 15 as text, else all, or 1000 kernels");
    return [options] { return runOps(*options); };
}

} // namespace faultline
