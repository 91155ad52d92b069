#include "core/performance/serving/serving_tables.h"

#include "core/base/statistics.h"
#include "core/document/answering.h"
#include "core/performance/serving/request_figures.h"

#include <numeric>

namespace faultline::performance {

namespace {

TableRow rowOfServedRequest(const ServingTrace& trace, const ServedRequest& request)
{
    return {{trace.id, request.name, request.start, cellOf(request.latency), cellOf(request.queueTime),
             cellOf(request.prefillTime()), cellOf(request.transferTime), cellOf(request.firstToken),
             cellOf(request.timePerToken), cellOf(request.inputTokens), cellOf(request.outputTokens),
             cellOf(request.preemptions), cellOf(request.preemptedTime), cellOf(request.cacheHitRate)}};
}

/// As the profiler has it: from the end of one of a request's batches to the end of its next, for all requests
/// together.
std::vector<Nanos> timesBetweenTokensOf(const ServingTrace& trace, const Progress& progress)
{
    constexpr std::size_t mostRequests = 20'000;
    std::vector<Nanos> times;
    for (std::size_t index = 0; index < trace.requests.size(); index += trace.requests.size() / mostRequests + 1) {
        progress.throwIfCancelled();
        const ServedRequest& request = trace.requests[index];
        const std::vector<std::size_t> numbers = trace.batchesOf(request);
        for (std::size_t next = 1; next < numbers.size(); ++next) {
            const TimeRange time = trace.batches[numbers[next]].time;
            if (trace.batches[numbers[next]].decodes > 0 && time.end > request.start + request.firstToken.value_or(0))
                times.push_back(time.end - trace.batches[numbers[next - 1]].time.end);
        }
    }
    return times;
}

} // namespace

const ServedRequest* namedRequestIn(const ServingTrace& trace, const document::ViewRequest& request)
{
    const std::string name = request.text("request");
    const auto found = std::ranges::find(trace.requests, name, &ServedRequest::name);
    return name.empty() || found == trace.requests.end() ? nullptr : &*found;
}

std::vector<const ServedRequest*> longestRequestsOf(const ServingTrace& trace, std::size_t count)
{
    return slowestRequestsOf(trace, &ServedRequest::lastSeen, count);
}

Table servedRequestTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{
        {document::subjectColumn(),
         {"request", msg("Request")},
         {"ts", msg("Start"), Timestamp},
         {"latency_ns", msg("End to end"), Duration, msg("From a request's arrival to the end of its response.")},
         {"queue_ns", msg("In the queue"), Duration,
          msg("All its stays in the queue of waiting requests, also after a preemption.")},
         {"prefill_ns", msg("Prefill"), Duration},
         {"transfer_ns", msg("Transfer"), Duration},
         {"ttft_ns", msg("TTFT"), Duration, msg("From a request's arrival to its first token.")},
         {"tpot_ns", msg("Time per token"), Duration,
          msg("From a request's first token to its last, divided by the tokens after the first.")},
         {"input_tokens", msg("Input tokens"), Count},
         {"output_tokens", msg("Output tokens"), Count},
         {"preemptions", msg("Preemptions"), Count},
         {"preempted_ns", msg("Preempted"), Duration},
         {"cache_hit_rate", msg("Cache hit rate"), Share}}};
    for (const ServingTrace* trace : document::chosenAmong(servingTracesOf(openCase, progress), request)) {
        if (request.top == 0 && !request.isForPeople) {
            for (const ServedRequest& served : trace->requests)
                table.rows.push_back(rowOfServedRequest(*trace, served));
            continue;
        }
        for (const ServedRequest* served : longestRequestsOf(*trace, request.top == 0 ? SIZE_MAX : request.top))
            table.rows.push_back(rowOfServedRequest(*trace, *served));
        if (request.top > 0 && trace->requests.size() > request.top)
            table.notes.push_back(
                msg("These are the %1 slowest of %2 requests.").with(request.top, trace->requests.size()));
    }
    return table;
}

Table requestPercentileTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"figure", msg("Figure")},
                 {"count", msg("Count"), Count},
                 {"mean_ns", msg("Mean"), Duration},
                 {"p50_ns", msg("P50"), Duration},
                 {"p75_ns", msg("P75"), Duration},
                 {"p90_ns", msg("P90"), Duration},
                 {"p99_ns", msg("P99"), Duration},
                 {"max_ns", msg("Max"), Duration}}};
    for (const ServingTrace* trace : document::chosenAmong(servingTracesOf(openCase, progress), request)) {
        const auto addRow = [&](const Message& name, std::vector<Nanos> times) {
            if (const std::optional<DurationStatistics> all = statisticsOf(std::move(times)))
                table.rows.push_back(
                    {{trace->id, name, all->count, all->mean, all->p50, all->p75, all->p90, all->p99, all->max}});
        };
        addRow(msg("TTFT"), knownFiguresOf(trace->requests, &ServedRequest::firstToken));
        addRow(msg("Time per token"), knownFiguresOf(trace->requests, &ServedRequest::timePerToken));
        addRow(msg("Time between tokens"), timesBetweenTokensOf(*trace, progress));
        addRow(msg("End to end"), knownFiguresOf(trace->requests, &ServedRequest::latency));
        addRow(msg("In the queue"), knownFiguresOf(trace->requests, &ServedRequest::queueTime));
        addRow(msg("Prefill"), knownFiguresOf(trace->requests, &ServedRequest::prefillTime));
        addRow(msg("Transfer"), knownFiguresOf(trace->requests, &ServedRequest::transferTime));
    }
    return table;
}

Table servedBatchTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"batch", msg("Batch"), Identifier},
                 {"scheduler", msg("Scheduler"), Identifier},
                 {"ts", msg("Start"), Timestamp},
                 {"dur", msg("Duration"), Duration},
                 {"phase", msg("Phase")},
                 {"size", msg("Batch size"), Count},
                 {"prefills", msg("Prefill"), Count},
                 {"tokens", msg("Tokens"), Count},
                 {"waiting", msg("Waiting requests"), Count},
                 {"running", msg("Running requests"), Count},
                 {"kv_cache_use", msg("KV cache"), Share}}};
    const std::string name = request.text("request");
    for (const ServingTrace* trace : document::chosenAmong(servingTracesOf(openCase, progress), request)) {
        std::vector<std::size_t> numbers(name.empty() ? trace->batches.size() : 0);
        std::iota(numbers.begin(), numbers.end(), 0);
        if (const ServedRequest* served = namedRequestIn(*trace, request))
            numbers = trace->batchesOf(*served);
        if (request.top > 0 && numbers.size() > request.top) {
            table.notes.push_back(msg("These are the first %1 of %2 batches.").with(request.top, numbers.size()));
            numbers.resize(request.top);
        }
        for (const std::size_t number : numbers) {
            const ScheduledBatch& batch = trace->batches[number];
            table.rows.push_back(
                {.cells = {trace->id, countCell(number), batch.scheduler, batch.time.begin, batch.time.length(),
                           translatable(batch.phase()), batch.size(), batch.prefills, cellOf(batch.tokens),
                           cellOf(batch.waiting), cellOf(batch.running), cellOf(batch.cacheUse)},
                 .time = ClockedRange{.time = batch.time, .capture = trace->source}});
        }
    }
    if (table.rows.empty() && !name.empty())
        table.notes.push_back(msg("No batch is recorded for a request named %1.").with(name));
    return table;
}

Table expertTokenTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"phase", msg("Phase")},
                 {"layer", msg("Layer"), Identifier},
                 {"rank", msg("Rank"), Identifier},
                 {"slot", msg("Slot"), Identifier},
                 {"expert", msg("Expert"), Identifier},
                 {"tokens", msg("Tokens"), Count}}};
    const std::vector<const ServingTrace*> chosen = document::chosenAmong(servingTracesOf(openCase, progress), request);
    for (const ServingTrace* trace : chosen) {
        std::vector<ExpertTokens> experts = trace->experts;
        std::ranges::stable_sort(experts, std::greater(), &ExpertTokens::tokens);
        for (const ExpertTokens& expert : experts)
            table.rows.push_back({{trace->id, translatable(expert.phase), expert.layer, expert.rank, expert.slot,
                                   cellOf(expert.expert), expert.tokens}});
    }
    if (table.rows.empty() && !chosen.empty())
        table.notes.push_back(msg(
            "For the load of the experts, add the files prefill_RANK.csv and decode_RANK.csv that the server writes."));
    return table;
}

} // namespace faultline::performance
