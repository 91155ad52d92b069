#include "app/cli/analysis_options.h"
#include "core/performance/memory/memory.h"

namespace faultline {

namespace {

struct MemoryOptions : AnalysisOptions {
    MemoryView view = MemoryView::Peaks;
};

ExitStatus runMemory(const MemoryOptions& options)
{
    const std::size_t top = options.top.value_or(options.format == OutputFormat::Text ? 15 : 1000);
    options.print(options.analyse([&](const OpenCase& openCase, Progress& progress) {
        return memoryTable(openCase.source(), options.view, options.scope, top, progress);
    }),
                  {"device", "counter", "component", "name", "step", "bytes", "share", "count", "largest_bytes", "dur",
                   "total_allocated", "start_bytes", "end_bytes", "growth_bytes", "peak_bytes"});
    return ExitStatus::Done;
}

} // namespace

Command memoryCommand(CLI::App& app)
{
    using enum MemoryView;
    const auto options = std::make_shared<MemoryOptions>();
    options->declareWithScope(app);
    addChoice(app, "--by", options->view,
              {{"peak", Peaks}, {"alive", Alive}, {"step", Growth}, {"allocation", Allocations}},
              "Each component's peak (default), what was alive at the peak, growth per step, or the largest blocks");
    options->declareTop(app,
                        "With --by allocation: blocks for each capture; 0 for all. Default: 15 as text, else 1000");
    return [options] { return runMemory(*options); };
}

} // namespace faultline
