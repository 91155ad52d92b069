#include "core/performance/serving/serving_trace.h"

#include "core/base/text.h"
#include "core/case/file/dataset_row.h"

namespace faultline::performance {

namespace {

DatasetSchema servedRequestSchema()
{
    using enum ColumnType;
    return {.kind = "serving_request",
            .columns = {{"request", msg("Request")},
                        {"ts", msg("Start"), Timestamp},
                        {"last_seen_ns", msg("Last seen"), Duration},
                        {"latency_ns", msg("End to end"), Duration},
                        {"queue_ns", msg("In the queue"), Duration},
                        {"first_batch_ns", msg("First batch"), Duration},
                        {"ttft_ns", msg("TTFT"), Duration},
                        {"tpot_ns", msg("Time per token"), Duration},
                        {"transfer_start_ns", msg("Start"), Duration},
                        {"transfer_ns", msg("Transfer"), Duration},
                        {"first_preemption_ns", msg("Start"), Duration},
                        {"preempted_ns", msg("Preempted"), Duration},
                        {"preemptions", msg("Preemptions"), Count},
                        {"input_tokens", msg("Input tokens"), Count},
                        {"output_tokens", msg("Output tokens"), Count},
                        {"cache_hit_rate", msg("Cache hit rate"), Share},
                        {"batches", msg("Batches")}}};
}

DatasetSchema servedBatchSchema()
{
    using enum ColumnType;
    return {.kind = "serving_batch",
            .columns = {{"ts", msg("Start"), Timestamp},
                        {"dur", msg("Duration"), Duration},
                        {"scheduler", msg("Scheduler"), Identifier},
                        {"prefills", msg("Prefill"), Count},
                        {"decodes", msg("Decode"), Count},
                        {"tokens", msg("Tokens"), Count},
                        {"waiting", msg("Waiting requests"), Count},
                        {"running", msg("Running requests"), Count},
                        {"kv_cache_use", msg("KV cache"), Share}}};
}

DatasetSchema expertTokensSchema()
{
    using enum ColumnType;
    return {.kind = "serving_expert",
            .columns = {{"phase", msg("Phase")},
                        {"rank", msg("Rank"), Identifier},
                        {"layer", msg("Layer"), Identifier},
                        {"slot", msg("Slot"), Identifier},
                        {"expert", msg("Expert"), Identifier},
                        {"tokens", msg("Tokens"), Count}}};
}

ServedRequest servedRequestIn(DatasetRow& row)
{
    const auto time = [&row] { return row.upTo(longestSlice); };
    const auto count = [&row] { return row.upTo(INT32_MAX); };
    return {.name = row.text(),
            .start = row.upTo(latestTime).value_or(0),
            .lastSeen = time().value_or(0),
            .latency = time(),
            .queueTime = time(),
            .firstBatch = time(),
            .firstToken = time(),
            .timePerToken = time(),
            .transferStart = time(),
            .transferTime = time(),
            .firstPreemption = time(),
            .preemptedTime = time(),
            .preemptions = count(),
            .inputTokens = count(),
            .outputTokens = count(),
            .cacheHitRate = row.real(),
            .batches = row.text()};
}

ScheduledBatch servedBatchIn(DatasetRow& row)
{
    const auto count = [&row] { return row.upTo(INT32_MAX); };
    const Nanos begin = row.upTo(latestTime).value_or(0);
    return {.time = {begin, begin + row.upTo(longestSlice).value_or(0)},
            .scheduler = count().value_or(0),
            .prefills = count().value_or(0),
            .decodes = count().value_or(0),
            .tokens = count(),
            .waiting = count(),
            .running = count(),
            .cacheUse = row.real()};
}

std::vector<ServingTrace> readServingTraces(const Case& source, const Progress& progress)
{
    constexpr std::int64_t mostTokens = std::int64_t{1} << 40;
    std::map<CaptureId, ServingTrace> bySource;
    for (const StoredDataset& dataset : source.datasets(servedRequestSchema().kind))
        bySource[dataset.source].requests.reserve(
            static_cast<std::size_t>(std::clamp<std::int64_t>(dataset.rowCount, 0, 1 << 21)));
    forEachRowOf(source, servedRequestSchema(), progress,
                 [&](CaptureId id, DatasetRow& row) { bySource[id].requests.push_back(servedRequestIn(row)); });
    forEachRowOf(source, servedBatchSchema(), progress,
                 [&](CaptureId id, DatasetRow& row) { bySource[id].batches.push_back(servedBatchIn(row)); });
    forEachRowOf(source, expertTokensSchema(), progress, [&](CaptureId id, DatasetRow& row) {
        bySource[id].experts.push_back({.phase = row.text(),
                                        .rank = row.integer().value_or(0),
                                        .layer = row.upTo(INT32_MAX).value_or(0),
                                        .slot = row.integer().value_or(0),
                                        .expert = row.integer(),
                                        .tokens = row.upTo(mostTokens).value_or(0)});
    });

    std::vector<ServingTrace> traces;
    for (auto& [id, trace] : bySource) {
        trace.id = std::ssize(traces) + 1;
        trace.source = id;
        trace.folder = pathOfSource(source, id);
        traces.push_back(std::move(trace));
    }
    return traces;
}

} // namespace

std::optional<Nanos> ServedRequest::prefillTime() const
{
    if (!firstToken || !wait() || *wait() > *firstToken)
        return std::nullopt;
    const bool isTransferInside = transferStart && *transferStart < *firstToken;
    return std::max<Nanos>(0, *firstToken - *wait() - (isTransferInside ? transferTime.value_or(0) : 0));
}

const char* ScheduledBatch::phase() const
{
    if (prefills > 0 && decodes > 0)
        return msgid("mixed");
    return prefills > 0 ? msgid("prefill") : msgid("decode");
}

std::vector<std::size_t> ServingTrace::batchesOf(const ServedRequest& request) const
{
    std::vector<std::size_t> numbers;
    for (const std::string_view run : split(request.batches, ',')) {
        const std::optional<std::uint64_t> first = parseUnsigned(run.substr(0, run.find('-')));
        const std::optional<std::uint64_t> last = parseUnsigned(run.substr(run.find('-') + 1));
        for (std::uint64_t number = first.value_or(batches.size()); number <= last && number < batches.size(); ++number)
            numbers.push_back(number);
    }
    return numbers;
}

Nanos ServingTrace::start() const
{
    Nanos first = requests.empty() ? latestTime : requests.front().start;
    for (const ScheduledBatch& batch : batches)
        first = std::min(first, batch.time.begin);
    return first;
}

std::vector<EncodedDataset> datasetsOfServingTrace(const ServingTrace& trace)
{
    DatasetBuilder requests(servedRequestSchema());
    for (const ServedRequest& request : trace.requests)
        requests.add({request.name, request.start, request.lastSeen, cellOf(request.latency), cellOf(request.queueTime),
                      cellOf(request.firstBatch), cellOf(request.firstToken), cellOf(request.timePerToken),
                      cellOf(request.transferStart), cellOf(request.transferTime), cellOf(request.firstPreemption),
                      cellOf(request.preemptedTime), cellOf(request.preemptions), cellOf(request.inputTokens),
                      cellOf(request.outputTokens), cellOf(request.cacheHitRate), cellUnlessEmpty(request.batches)});
    DatasetBuilder batches(servedBatchSchema());
    for (const ScheduledBatch& batch : trace.batches)
        batches.add({batch.time.begin, batch.time.length(), batch.scheduler, batch.prefills, batch.decodes,
                     cellOf(batch.tokens), cellOf(batch.waiting), cellOf(batch.running), cellOf(batch.cacheUse)});
    DatasetBuilder experts(expertTokensSchema());
    for (const ExpertTokens& expert : trace.experts)
        experts.add({expert.phase, expert.rank, expert.layer, expert.slot, cellOf(expert.expert), expert.tokens});
    return {requests.encoded(), batches.encoded(), experts.encoded()};
}

bool hasServingTraces(const Case& source)
{
    return std::ranges::count(source.sources(), std::string(sourceKind::serving), &StoredSource::kind) > 0;
}

const std::vector<ServingTrace>& servingTracesOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<std::vector<ServingTrace>>(progress,
                                                      [&] { return readServingTraces(openCase.source(), progress); });
}

} // namespace faultline::performance
