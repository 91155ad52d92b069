#include "core/case/file/vendor_results.h"
#include "core/document/analysis.h"
#include "core/performance/communication/comm_tables.h"

namespace faultline::performance {

namespace {

Table commByRank(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return commRankTable(communicationOf(openCase, progress), {request.scope});
}

Table commByCollective(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return collectiveTable(communicationOf(openCase, progress), {request.scope}, request.top);
}

Table commByLink(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return linkTable(communicationOf(openCase, progress), {request.scope});
}

Table commByTransport(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return bandwidthTable(communicationOf(openCase, progress), {request.scope});
}

Table commByGroup(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return commGroupTable(communicationOf(openCase, progress), {request.scope});
}

/// Kernels and MSTX ranges can communicate too, which only their names tell.
bool mayHaveCollectives(const Case& source)
{
    const std::vector<ResultKind> results = resultKindsIn(source);
    const bool hasResults =
        std::ranges::count(results, ResultKind::CollectiveTimes) + std::ranges::count(results, ResultKind::Links) > 0;
    return hasResults || document::hasLayer(source, Layer::Communication) || document::hasLayer(source, Layer::Mstx) ||
           document::hasLayer(source, Layer::Hardware);
}

} // namespace

document::Analysis communicationAnalysis()
{
    const document::View ranks{.id = "rank",
                               .title = msg("Ranks"),
                               .compute = commByRank,
                               .briefColumns = {"count", "elapsed_ns", "peer_wait_ns", "transit_ns", "wait_ns",
                                                "idle_ns", "wait_ratio", "sdma_gb_per_s", "rdma_gb_per_s"},
                               .charts = {{.title = msg("The ranks that spend most time in collectives."),
                                           .nameKeys = {"rank"},
                                           .valueKey = "elapsed_ns"}}};
    const document::View collectives{
        .id = "collective",
        .title = msg("Collectives"),
        .compute = commByCollective,
        .briefColumns = {"step", "name", "bytes", "elapsed_ns", "peer_wait_ns", "transit_ns", "wait_ns", "idle_ns",
                         "wait_ratio", "sdma_gb_per_s", "rdma_gb_per_s"},
        .limit = document::RowLimit{.asText = 15, .onPage = 20'000, .isAppliedByView = true}};
    const document::View links{.id = "link", .title = msg("Links"), .compute = commByLink};
    const document::View transports{.id = "transport", .title = msg("Bandwidth"), .compute = commByTransport};
    const document::View groups{
        .id = "group",
        .title = msg("Groups"),
        .compute = commByGroup,
        .briefColumns = {"name", "role", "ranks", "captured_ranks", "count", "elapsed_ns", "peer_wait_ns", "bytes"}};
    return {
        .id = "comm",
        .title = msg("Communication"),
        .summary = "Collectives, links, bandwidth and groups",
        .applies = mayHaveCollectives,
        .views = {ranks, collectives, links, transports, groups},
        .viewHelp = "Default: rank",
        .topHelp = "With --by collective: the longest N; 0 for all. Default: 15 as text, else all",
    };
}

} // namespace faultline::performance
