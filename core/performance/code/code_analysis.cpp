#include "core/case/query/source_line.h"
#include "core/performance/code/code_views.h"
#include "core/performance/code/fusion.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {
namespace {

Table codeByChain(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table = tableByRank({{"formula", msg("Formula")},
                               {"kernels", msg("Kernels")},
                               {"count", msg("Count"), Count},
                               {"total_ns", msg("Total Time"), Duration},
                               {"saving_ns", msg("Fusing saves"), Duration,
                                msg("A fused kernel is taken to last as long as the longest one or two of the chain. "
                                    "It also saves launches, which is not counted.")},
                               {"source_line", msg("Python line")}});
    const auto read = [&](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnDevice(openCase, scan.capture(), request.scope, progress);
        std::vector<Kernel> kernels = readKernels(scan);
        std::erase_if(kernels, [&range](const Kernel& kernel) {
            return !range || !range->contains({kernel.time.begin, kernel.time.begin});
        });

        std::vector<TableRow> rows;
        for (const FusibleChain& chain : findFusibleChains(scan, kernels)) {
            const SliceId longest = scan.idOf(chain.longest.second);
            rows.push_back(
                rowOfRank(JobRank::of(scan.capture()), {chain.name, chain.kernels, chain.count, chain.time, chain.gain,
                                                        cellUnlessEmpty(sourceLineOf(scan.reader(), longest))}));
            rows.back().slice = longest;
        }
        return rows;
    };
    for (std::vector<TableRow>& rows :
         mapCaptures(openCase.source(), request.scope.capturesOf(openCase.source()), progress, read))
        std::ranges::move(rows, std::back_inserter(table.rows));
    if (table.rows.empty())
        table.notes.push_back(msg("No unfused formula and no repeated chain of small kernels was found."));
    return table;
}

} // namespace

document::Analysis codeAnalysis()
{
    const document::View chains{
        .id = "chain",
        .title = msg("Unfused chains"),
        .compute = codeByChain,
        .charts = {{.title = msg("Fusing saves"), .nameKeys = {"kernels"}, .valueKey = "saving_ns"}},
        .limit = document::RowLimit{.asText = 15}};
    return {.id = "code",
            .title = msg("My Code"),
            .summary = "Device time by module, layer, pass and line of Python, and what could be fused",
            .applies = [](const Case& source) { return document::hasLayer(source, Layer::Hardware); },
            .views = {moduleView(), layerView(), passView(), lineView(), chains},
            .hasSection = false};
}

} // namespace faultline::performance
