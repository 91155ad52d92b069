#include "core/performance/serving/serving_verdict.h"

#include "core/base/units.h"
#include "core/performance/serving/request_figures.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::performance {

namespace {

using SlowRequests = std::vector<const ServedRequest*>;

constexpr std::size_t fewestRequestsToJudge = 5;
constexpr double fullCache = 0.95;

double meanOfRequests(const SlowRequests& requests, const RequestFigure& figure)
{
    double total = 0;
    for (const ServedRequest* request : requests)
        total += static_cast<double>(figure(*request).value_or(0));
    return requests.empty() ? 0 : total / static_cast<double>(requests.size());
}

std::string servingTimeText(double nanos)
{
    return formatDuration(std::llround(nanos));
}

document::EvidenceBar barOfTime(const Message& label, double nanos, bool isReference = false)
{
    return {.label = label,
            .value = nanos,
            .text = verbatim(servingTimeText(nanos)),
            .tone = isReference ? document::Tone::Quiet : document::Tone::Slower,
            .isReference = isReference};
}

/// What the scheduler did while some requests waited for their first batch.
struct WhileWaiting {
    double cacheFullShare = 0; ///< Of the batches' time.
    double batchFullShare = 0;
    double prefillShare = 0;
    std::int64_t largestBatch = 0;
};

WhileWaiting whileWaitingOf(const ServingTrace& trace, const SlowRequests& requests)
{
    WhileWaiting seen;
    for (const ScheduledBatch& batch : trace.batches)
        seen.largestBatch = std::max(seen.largestBatch, batch.size());

    double total = 0;
    for (const ServedRequest* request : requests) {
        const std::vector<std::size_t> own = trace.batchesOf(*request);
        for (std::size_t number = own.empty() ? 0 : own.front(); number > 0; --number) {
            const ScheduledBatch& batch = trace.batches[number - 1];
            if (batch.scheduler != trace.batches[own.front()].scheduler || batch.time.end < request->start)
                break;
            const auto length = static_cast<double>(batch.time.length());
            total += length;
            seen.cacheFullShare += batch.cacheUse >= 0.9 ? length : 0;
            seen.batchFullShare += batch.size() == seen.largestBatch && batch.decodes > 0 ? length : 0;
            seen.prefillShare += batch.prefills > 0 ? length : 0;
        }
    }
    for (double* share : {&seen.cacheFullShare, &seen.batchFullShare, &seen.prefillShare})
        *share /= std::max(total, 1.0);
    return seen;
}

class ServingJudge {
public:
    explicit ServingJudge(const ServingTrace& trace) : m_trace(trace)
    {
        std::vector<std::int64_t> decodeTimes;
        for (const ScheduledBatch& batch : trace.batches) {
            if (batch.prefills == 0)
                decodeTimes.push_back(batch.time.length());
        }
        m_usualDecode = percentileOfFigures(std::move(decodeTimes), 0.5).value_or(0);
    }

    document::Answer judge()
    {
        m_answer.subject = m_trace.id;
        checkPreemptions();
        if (m_trace.requests.size() >= fewestRequestsToJudge) {
            checkFirstTokens();
            checkLaterTokens();
        }
        std::ranges::stable_sort(m_found, std::greater(), &Weighed::lostTime);
        for (Weighed& found : m_found)
            m_answer.add(found.id, std::move(found.card));
        m_answer.verdict = verdict();
        checkExperts();
        addSlowest();
        addFigures();
        addNotes();
        return std::move(m_answer);
    }

private:
    struct Weighed {
        double lostTime = 0; ///< By one of the slowest requests.
        std::string id;
        document::Card card;
    };

    double percentile(const RequestFigure& figure, double fraction) const
    {
        return static_cast<double>(percentileOfFigures(knownFiguresOf(m_trace.requests, figure), fraction).value_or(0));
    }

    /// The slowest twentieth.
    SlowRequests slowestBy(const RequestFigure& figure) const
    {
        constexpr std::size_t most = 200;
        return slowestRequestsOf(m_trace, figure, std::clamp<std::size_t>(m_trace.requests.size() / 20, 1, most));
    }

    document::Span buttonToBatches(const ServedRequest& request) const
    {
        return document::button(
            msg("Show the slowest of them"),
            Location{.page = "requests",
                     .choices = {{"id", std::to_string(m_trace.id)}, {"view", "batch"}, {"request", request.name}}});
    }

    /// A loss that is small beside a usual request is no finding, unless it is a preemption, which a healthy server
    /// never has.
    void addLoss(const std::string& id, double lostTime, const SlowRequests& requests, document::Card card)
    {
        if (id != "preemption" && lostTime < percentile(&ServedRequest::latency, 0.5) / 20)
            return;
        card.tone = document::Tone::Warning;
        card.gain = {
            .name = msg("Can save"), .value = verbatim(servingTimeText(lostTime)), .caption = msg("for each of them")};
        card.buttons = {buttonToBatches(*requests.front())};
        m_found.push_back({.lostTime = lostTime, .id = id, .card = std::move(card)});
    }

    void checkPreemptions()
    {
        const auto count = static_cast<std::size_t>(std::ranges::count_if(
            m_trace.requests, [](const ServedRequest& request) { return request.preemptions > 0; }));
        const SlowRequests slow = slowestBy(&ServedRequest::preemptedTime);
        if (count == 0 || slow.empty())
            return;

        double fullest = 0;
        for (const ScheduledBatch& batch : m_trace.batches)
            fullest = std::max(fullest, batch.cacheUse.value_or(0));
        Message text = msg("Requests that were taken off the device, and had to wait for their turn again: %1 of %2.")
                           .with(count, m_trace.requests.size());
        if (fullest >= fullCache)
            text = msg("%1 The KV cache was up to %2 full.").with(text, formatShare(fullest));
        addLoss("preemption", meanOfRequests(slow, &ServedRequest::preemptedTime), slow,
                {.title = fullest >= fullCache ? msg("Requests are preempted, since the KV cache is full")
                                               : msg("Requests are preempted"),
                 .text = text,
                 .fix = msg("Give the KV cache more memory (--gpu-memory-utilization in vLLM), or admit fewer requests "
                            "at a time (--max-num-seqs).")});
    }

    void checkFirstTokens()
    {
        const SlowRequests slow = slowestBy(&ServedRequest::firstToken);
        const double slowTime = meanOfRequests(slow, &ServedRequest::firstToken);
        const double usualTime = percentile(&ServedRequest::firstToken, 0.5);
        const double wait = meanOfRequests(slow, &ServedRequest::wait);
        const double usualWait = percentile(&ServedRequest::wait, 0.5);
        const double lostInPrefill =
            meanOfRequests(slow, &ServedRequest::prefillTime) - percentile(&ServedRequest::prefillTime, 0.5);
        const double transfer = meanOfRequests(slowestBy(&ServedRequest::transferTime), &ServedRequest::transferTime);
        const bool isOverloaded = usualWait > 0.7 * usualTime && usualWait > 5 * static_cast<double>(m_usualDecode);
        const bool hasTail = slowTime >= 2 * usualTime;
        if (slow.empty())
            return;

        if (isOverloaded || (hasTail && wait - usualWait >= (slowTime - usualTime) / 3))
            addQueueing(slow, wait, usualWait, isOverloaded);
        if (hasTail && lostInPrefill >= (slowTime - usualTime) / 3)
            addLongPrefill(slow, lostInPrefill);
        if (transfer >= usualTime / 2 && transfer > 0) {
            addLoss("kv_transfer", transfer, slowestBy(&ServedRequest::transferTime),
                    {.title = msg("Moving the KV cache to the decoding node is slow"),
                     .text = msg("The slowest transfers take %1, and a usual one %2.")
                                 .with(servingTimeText(transfer),
                                       servingTimeText(percentile(&ServedRequest::transferTime, 0.5))),
                     .fix = msg("Check the links between the two kinds of node with hccn_tool, and keep each pair "
                                "under one switch.")});
        }
    }

    void addQueueing(const SlowRequests& slow, double wait, double usualWait, bool isOverloaded)
    {
        const WhileWaiting seen = whileWaitingOf(m_trace, slow);
        Message cause = msg("The recording does not show what held them back.");
        Message fix = msg("Add a replica, or lower the rate of requests.");
        if (seen.cacheFullShare >= 0.5) {
            cause = msg("Meanwhile the KV cache was nearly full for %1 of the time.")
                        .with(formatShare(seen.cacheFullShare));
            fix =
                msg("Give the KV cache more memory (--gpu-memory-utilization in vLLM), quantise it, or add a replica.");
        } else if (seen.batchFullShare >= 0.5) {
            cause = msg("Meanwhile the batches stayed at their largest size, %1.").with(seen.largestBatch);
            fix = msg("Raise the limit of the batch size (--max-num-seqs in vLLM, maxBatchSize in MindIE), or add a "
                      "replica.");
        } else if (seen.prefillShare >= 0.5) {
            cause = msg("Meanwhile the prefill of other requests took %1 of the time.")
                        .with(formatShare(seen.prefillShare));
            fix = msg("Turn on prefix caching and chunked prefill, or run prefill on nodes of its own.");
        }
        addLoss("queueing", isOverloaded ? wait : wait - usualWait, slow,
                {.title = isOverloaded ? msg("The server is overloaded, and most requests wait in its queue")
                                       : msg("The slowest requests wait in the queue"),
                 .text = msg("They wait %1 for their first batch. %2").with(servingTimeText(wait), cause),
                 .bars = {barOfTime(msg("The slowest"), wait), barOfTime(msg("A usual request"), usualWait, true)},
                 .fix = fix});
    }

    void addLongPrefill(const SlowRequests& slow, double lostTime)
    {
        const double tokens = meanOfRequests(slow, &ServedRequest::inputTokens);
        const double usualTokens = percentile(&ServedRequest::inputTokens, 0.5);
        const double usualTime = percentile(&ServedRequest::prefillTime, 0.5);
        const bool hasLongPrompts = usualTokens > 0 && tokens >= 1.5 * usualTokens;
        addLoss(
            "long_prefill", lostTime, slow,
            {.title = hasLongPrompts ? msg("Long prompts make the slowest requests slow")
                                     : msg("The prefill of the slowest requests takes long"),
             .text = hasLongPrompts ? msg("They have %1 input tokens, and a usual request has %2.")
                                          .with(std::llround(tokens), std::llround(usualTokens))
                                    : msg("The length of their prompts does not explain it. Other prompts in their "
                                          "batches may, or a compilation at the server's start."),
             .bars = {barOfTime(msg("The slowest"), usualTime + lostTime),
                      barOfTime(msg("A usual request"), usualTime, true)},
             .fix =
                 hasLongPrompts
                     ? msg("Turn on prefix caching if prompts share their beginning, or send long prompts to a replica "
                           "of their own.")
                     : msg("Warm the server up before it takes requests, and look at these batches in the timeline.")});
    }

    /// What the prefill of others has added to the time between its first and its last batch of decoding.
    Nanos stallOf(const ServedRequest& request) const
    {
        const std::vector<std::size_t> own = m_trace.batchesOf(request);
        Nanos stall = 0;
        for (std::size_t number = own.empty() ? 0 : own.back(); number > 0 && request.firstToken; --number) {
            const ScheduledBatch& batch = m_trace.batches[number];
            if (batch.scheduler != m_trace.batches[own.back()].scheduler ||
                batch.time.begin < request.start + *request.firstToken)
                break;
            stall += batch.prefills > 0
                         ? std::max<Nanos>(0, batch.time.length() - (batch.decodes > 0 ? m_usualDecode : 0))
                         : 0;
        }
        return stall;
    }

    void checkLaterTokens()
    {
        // Preemption has its own finding, and two tokens make no mean.
        const RequestFigure timePerToken = [](const ServedRequest& request) {
            return request.preemptions > 0 || request.outputTokens.value_or(INT32_MAX) < 3 ? std::nullopt
                                                                                           : request.timePerToken;
        };
        const SlowRequests slow = slowestBy(timePerToken);
        const double slowTime = meanOfRequests(slow, timePerToken);
        const double usualTime = percentile(timePerToken, 0.5);
        if (slow.empty() || slowTime < 1.5 * usualTime || slowTime <= 0)
            return;

        const double decodeTime = meanOfRequests(slow, [](const ServedRequest& request) {
            return std::max<Nanos>(0, request.lastSeen - request.firstToken.value_or(0));
        });
        const double lostTime = decodeTime * (1 - usualTime / slowTime);
        const double stall = meanOfRequests(slow, [this](const ServedRequest& request) { return stallOf(request); });
        document::Card card{
            .title = msg("Some requests get their tokens slowly"),
            .text = msg("The prefill of other requests does not explain it. Their batches may be larger, or their "
                        "contexts longer."),
            .bars = {barOfTime(msg("The slowest"), slowTime), barOfTime(msg("A usual request"), usualTime, true)},
            .fix = msg("Compare the sizes of their batches with the sizes that are captured as graphs.")};
        const bool isStalled = stall >= lostTime / 2;
        if (isStalled) {
            card.title = msg("The prefill of other requests stalls decoding");
            card.text =
                msg("It adds %1 to each of the requests with the longest time per token.").with(servingTimeText(stall));
            card.fix = msg(
                "Cut prefill into smaller chunks (--max-num-batched-tokens in vLLM), or run it on nodes of its own.");
        }
        addLoss(isStalled ? "prefill_interference" : "slow_decode", lostTime, slow, std::move(card));
    }

    void checkExperts()
    {
        constexpr double leastImbalance = 1.3;
        const std::vector<LayerImbalance> layers = layerImbalancesOf(m_trace);
        double mean = 0;
        for (const LayerImbalance& layer : layers)
            mean += layer.ratio / static_cast<double>(layers.size());
        if (mean < leastImbalance)
            return;

        const LayerImbalance worst = std::ranges::max(layers, {}, &LayerImbalance::ratio);
        const Message title = msg("The experts load the ranks unevenly");
        m_answer.add("expert_imbalance",
                     {.tone = document::Tone::Warning,
                      .title = title,
                      .text = msg("In a usual layer, the busiest rank gets %1 times the mean number of tokens. In "
                                  "layer %2, rank %3 gets %4 times.")
                                  .with(fmt::format("{:.2f}", mean), worst.layer, worst.busiestRank,
                                        fmt::format("{:.2f}", worst.ratio)),
                      .fix = msg("Turn on the balancing of experts (EPLB), with copies of the busiest experts.")});
        if (m_trace.requests.empty())
            m_answer.verdict = msg("%1.").with(title);
    }

    void addSlowest()
    {
        const SlowRequests slowest = slowestRequestsOf(m_trace, &ServedRequest::latency, 1);
        if (slowest.empty())
            return;
        const ServedRequest& request = *slowest.front();
        document::Card card{.title = msg("The slowest request took %1").with(formatDuration(*request.latency)),
                            .text = verbatim(request.name)};
        if (request.inputTokens && request.outputTokens)
            card.text = msg("%1 has %2 input tokens and %3 output tokens.")
                            .with(request.name, *request.inputTokens, *request.outputTokens);
        const auto addPart = [&card](const Message& label, std::optional<Nanos> time, document::Tone tone) {
            if (time > 0)
                card.bars.push_back({.label = label,
                                     .value = static_cast<double>(*time),
                                     .text = verbatim(formatDuration(*time)),
                                     .tone = tone});
        };
        addPart(msg("Before its first batch"), request.wait(), document::Tone::Waiting);
        addPart(msg("Prefill"), request.prefillTime(), document::Tone::Neutral);
        addPart(msg("Transfer"), request.transferTime, document::Tone::Communication);
        addPart(msg("Preempted"), request.preemptedTime, document::Tone::Slower);
        if (request.firstToken)
            addPart(msg("Decode"), *request.latency - *request.firstToken - request.preemptedTime.value_or(0),
                    document::Tone::Computing);
        if (!request.batches.empty()) {
            card.buttons = {buttonToBatches(request)};
            card.buttons.front().words = msg("Show its batches");
        }
        m_answer.add("slowest_request", std::move(card));
    }

    Message verdict() const
    {
        if (!m_answer.findings.empty())
            return msg("%1.").with(m_answer.findings.front().card.title.wordsIn(document::Medium::Report));
        if (m_trace.requests.empty() && !m_trace.experts.empty())
            return layerImbalancesOf(m_trace).empty()
                       ? msg("The load of the experts is recorded for one rank only, so its balance cannot be judged.")
                       : msg("The experts load the ranks evenly.");
        if (m_trace.requests.empty())
            return msg("The recording holds no requests.");
        if (m_trace.requests.size() < fewestRequestsToJudge)
            return counted(m_trace.requests.size(),
                           msg("The recording holds %1 request, which is too few to find what slows some of them."),
                           msg("The recording holds %1 requests, which are too few to find what slows some of them."));
        if (knownFiguresOf(m_trace.requests, &ServedRequest::firstToken).size() < fewestRequestsToJudge)
            return msg("Too few requests have their arrival and first token recorded, so they cannot be judged.");
        return msg("No cause was found that makes some of the %1 requests much slower than the others.")
            .with(formatCount(std::ssize(m_trace.requests)));
    }

    void addFigures()
    {
        std::vector<document::KeyFigure>& figures = m_answer.figures.figures;
        const auto addTime = [&](const Message& name, const RequestFigure& figure, const Message& definition) {
            const std::vector<std::int64_t> values = knownFiguresOf(m_trace.requests, figure);
            if (!values.empty())
                figures.push_back(
                    {.name = name,
                     .value = verbatim(formatDuration(*percentileOfFigures(values, 0.5))),
                     .caption = msg("median; P99 %1").with(formatDuration(*percentileOfFigures(values, 0.99))),
                     .definition = definition});
        };
        addTime(msg("TTFT"), &ServedRequest::firstToken, msg("From a request's arrival to its first token."));
        addTime(msg("Time per token"), &ServedRequest::timePerToken,
                msg("From a request's first token to its last, divided by the tokens after the first."));
        addTime(msg("End to end"), &ServedRequest::latency,
                msg("From a request's arrival to the end of its response."));
        if (const std::optional<double> rate = tokenRateOf(m_trace))
            figures.push_back(
                {.name = msg("Tokens a second"),
                 .value = verbatim(formatCount(std::llround(*rate))),
                 .caption = counted(m_trace.requests.size(), msg("%1 request"), msg("%1 requests")),
                 .definition = msg("The output of the requests whose arrival and response are both recorded.")});
        if (!m_trace.experts.empty()) {
            const ExpertTokens busiest = std::ranges::max(m_trace.experts, {}, &ExpertTokens::tokens);
            figures.push_back({.name = msg("Busiest expert"),
                               .value = verbatim(formatCount(busiest.tokens)),
                               .caption = msg("tokens, in layer %1 on rank %2").with(busiest.layer, busiest.rank),
                               .definition = msg("The most tokens that one expert got in one layer.")});
        }
    }

    void addNotes()
    {
        const std::size_t partial =
            m_trace.requests.size() - knownFiguresOf(m_trace.requests, &ServedRequest::latency).size();
        if (partial > 0)
            m_answer.notes.push_back(msg("Requests whose arrival or response is not recorded: %1. Their missing times "
                                         "are left out of the figures.")
                                         .with(partial));
        if (!knownFiguresOf(m_trace.requests, &ServedRequest::transferTime).empty())
            m_answer.notes.push_back(
                msg("Times from one node to another are only as exact as the clocks of their hosts."));
    }

    const ServingTrace& m_trace;
    Nanos m_usualDecode = 0; ///< Of a batch without prefill.
    std::vector<Weighed> m_found;
    document::Answer m_answer;
};

} // namespace

document::Answer judgeServing(const ServingTrace& trace)
{
    return ServingJudge(trace).judge();
}

} // namespace faultline::performance
