#include "core/document/answering.h"
#include "core/performance/serving/serving_plots.h"
#include "core/performance/serving/serving_tables.h"
#include "core/performance/serving/serving_verdict.h"

namespace faultline::performance {

namespace {

std::vector<document::Subject> servingSubjects(const OpenCase& openCase, Progress& progress)
{
    std::vector<const ServingTrace*> traces = document::chosenAmong(servingTracesOf(openCase, progress), {});
    std::ranges::stable_sort(traces, std::greater(), [](const ServingTrace* trace) { return trace->requests.size(); });
    std::vector<document::Subject> subjects;
    for (const ServingTrace* trace : traces)
        subjects.push_back({.id = trace->id, .title = verbatim(Path(trace->folder).filename().string())});
    return subjects;
}

const ServingTrace& chosenServingTrace(const OpenCase& openCase, const document::ViewRequest& request,
                                       Progress& progress)
{
    return document::subjectAmong(servingTracesOf(openCase, progress), request);
}

std::vector<document::Figure> expertFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                            Progress& progress)
{
    const ServingTrace& trace = chosenServingTrace(openCase, request, progress);
    std::vector<document::Figure> figures;
    for (const std::string phase : {"prefill", "decode"}) {
        if (std::ranges::count(trace.experts, phase, &ExpertTokens::phase) > 0)
            figures.push_back(document::figureOf(heatMapOfExperts(trace, phase)));
    }
    return figures;
}

std::vector<document::Figure> serverLoadFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                                Progress& progress)
{
    std::vector<document::Figure> figures;
    for (document::StepPlot& plot : plotsOfServerLoad(chosenServingTrace(openCase, request, progress)))
        figures.push_back(document::figureOf(std::move(plot)));
    return figures.empty() ? expertFigures(openCase, request, progress) : figures;
}

std::vector<document::Figure> waterfallFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                               Progress& progress)
{
    constexpr std::size_t maxLines = 16;
    const std::vector<const ServedRequest*> slowest =
        longestRequestsOf(chosenServingTrace(openCase, request, progress), maxLines);
    return {document::figureOf(waterfallOfRequests(slowest, msg("The slowest requests, each from its arrival on")))};
}

std::vector<document::Figure> batchFigures(const OpenCase& openCase, const document::ViewRequest& request,
                                           Progress& progress)
{
    const ServingTrace& trace = chosenServingTrace(openCase, request, progress);
    const ServedRequest* served = namedRequestIn(trace, request);
    return served ? std::vector{document::figureOf(waterfallWithBatches(trace, *served))}
                  : std::vector<document::Figure>();
}

std::vector<document::View> servingViews()
{
    return {
        {.id = "request",
         .title = msg("Requests"),
         .compute = servedRequestTable,
         .briefColumns = {"request", "latency_ns", "queue_ns", "ttft_ns", "tpot_ns", "input_tokens", "output_tokens"},
         .limit = document::RowLimit{.asText = 10, .onPage = 20'000, .isAppliedByView = true},
         .figures = waterfallFigures,
         .rowLink = document::RowLink{.title = msg("Show its batches"), .view = "batch", .keys = {"request"}}},
        {.id = "percentile", .title = msg("Percentiles"), .compute = requestPercentileTable},
        {.id = "batch",
         .title = msg("Batches"),
         .compute = servedBatchTable,
         .limit = document::RowLimit{.asText = 40, .onPage = 20'000, .isAppliedByView = true},
         .figures = batchFigures,
         .parameterKeys = {"request"}},
        {.id = "expert",
         .title = msg("Experts"),
         .compute = expertTokenTable,
         .limit = document::RowLimit{.asText = 20, .onPage = 20'000},
         .figures = expertFigures},
    };
}

} // namespace

document::Analysis requestsAnalysis()
{
    const auto answer = [](const OpenCase& openCase, const document::ViewRequest& request, Progress& progress) {
        return judgeServing(chosenServingTrace(openCase, request, progress));
    };
    return document::withAnswers(
        {.id = "requests",
         .title = msg("Requests"),
         .summary = "Why requests to a server are slow, from a recording of msServiceProfiler",
         .applies = hasServingTraces,
         .parameters = {{.key = "request",
                         .title = msg("Request"),
                         .help = "Only the batches of this request",
                         .valueName = "NAME",
                         .view = "batch"}},
         .views = servingViews(),
         .subjects = servingSubjects,
         .answer = answer,
         .answerFigures = serverLoadFigures,
         .whatToOpen = msg("Add the folder with the ms_service_*.db files that msServiceProfiler has written.")});
}

} // namespace faultline::performance
