#include "core/performance/serving/serving_plots.h"

#include "core/base/units.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace faultline::performance {

namespace {

constexpr document::Paint paintOfQueue{.tone = document::Tone::Waiting};
constexpr document::Paint paintOfPrefill{.tone = document::Tone::Neutral};
constexpr document::Paint paintOfDecode{.tone = document::Tone::Computing, .strength = 0.55F};
constexpr document::Paint paintOfTransfer{.tone = document::Tone::Communication};
constexpr document::Paint paintOfPreemption{.tone = document::Tone::Fault};

/// Later parts are drawn over earlier ones. Several preemptions are drawn as one, from the first on.
void addRequestLine(document::BoxPlot& plot, const ServedRequest& request)
{
    constexpr std::size_t longestLabel = 14;
    const auto line = static_cast<double>(plot.down.labels.size());
    plot.down.labels.push_back(verbatim(request.name.size() > longestLabel
                                            ? "…" + request.name.substr(request.name.size() - longestLabel)
                                            : request.name));
    const auto addPart = [&](const Message& name, const document::Paint& paint, std::optional<Nanos> begin,
                             std::optional<Nanos> length) {
        if (!begin || length.value_or(0) <= 0)
            return;
        plot.boxes.push_back(
            {.left = static_cast<double>(*begin),
             .right = static_cast<double>(*begin + *length),
             .line = line,
             .paint = paint,
             .tip = joined({verbatim(request.name), msg("%1: %2").with(name, formatDuration(*length))}, "\n"),
             .link = {{"view", "batch"}, {"request", request.name}}});
        if (std::ranges::count(plot.legend, name, &std::pair<Message, document::Paint>::first) == 0)
            plot.legend.emplace_back(name, paint);
    };

    addPart(msg("Before its first batch"), paintOfQueue, 0, request.wait());
    if (request.firstToken) {
        const Nanos wait = std::min(request.wait().value_or(0), *request.firstToken);
        addPart(request.wait() ? msg("Prefill") : msg("Queue and prefill"), paintOfPrefill, wait,
                *request.firstToken - wait);
        addPart(msg("Decode"), paintOfDecode, request.firstToken, request.lastSeen - *request.firstToken);
    } else {
        addPart(msg("Phase not recorded"), {.tone = document::Tone::Quiet}, request.wait().value_or(0),
                request.lastSeen - request.wait().value_or(0));
    }
    addPart(msg("Transfer"), paintOfTransfer, request.transferStart, request.transferTime);
    addPart(msg("Preempted"), paintOfPreemption, request.firstPreemption, request.preemptedTime);
}

document::BoxPlot emptyWaterfall(Message title)
{
    return {.title = std::move(title),
            .across = {.type = document::BoxPlot::Axis::Type::Duration},
            .down = {.type = document::BoxPlot::Axis::Type::Labels},
            .allowsZoom = true};
}

/// The sum or the highest of the schedulers' latest values, at each batch.
document::StepPlot::Line lineOverBatches(const ServingTrace& trace, std::span<const std::size_t> byTime,
                                         const std::function<std::optional<double>(const ScheduledBatch&)>& valueOf,
                                         bool sums)
{
    const Nanos origin = trace.start();
    document::StepPlot::Line line{.style = document::StepPlot::Style::Stairs};
    std::map<std::int64_t, double> latest;
    for (const std::size_t number : byTime) {
        const ScheduledBatch& batch = trace.batches[number];
        const std::optional<double> value = valueOf(batch);
        if (!value)
            continue;
        latest[batch.scheduler] = *value;
        double total = 0;
        for (const auto& [scheduler, own] : latest)
            total = sums ? total + own : std::max(total, own);
        line.steps.push_back(static_cast<double>(batch.time.begin - origin));
        line.values.push_back(total);
    }
    return line;
}

document::StepPlot::Line namedLine(document::StepPlot::Line line, Message name, document::Tone tone)
{
    line.name = std::move(name);
    line.tone = tone;
    return line;
}

document::StepPlot::Line dotsOfPreemptions(const ServingTrace& trace)
{
    const Nanos origin = trace.start();
    document::StepPlot::Line dots{
        .name = msg("Preemptions"), .tone = document::Tone::Fault, .style = document::StepPlot::Style::Dots};
    for (const ServedRequest& request : trace.requests) {
        if (request.firstPreemption)
            dots.steps.push_back(static_cast<double>(request.start + *request.firstPreemption - origin));
    }
    std::ranges::sort(dots.steps);
    dots.values.assign(dots.steps.size(), 0);
    return dots;
}

void alignOnOneClock(std::vector<document::StepPlot>& plots)
{
    double end = 0;
    for (document::StepPlot& plot : plots) {
        std::erase_if(plot.lines, [](const document::StepPlot::Line& line) { return line.steps.empty(); });
        for (const document::StepPlot::Line& line : plot.lines)
            end = std::max(end, line.steps.back());
    }
    std::erase_if(plots, [](const document::StepPlot& plot) { return plot.lines.empty(); });
    for (document::StepPlot& plot : plots) {
        plot.across = document::StepPlot::Unit::Duration;
        plot.startsAtZero = true;
        plot.span = {0, end};
    }
}

} // namespace

document::BoxPlot waterfallOfRequests(std::span<const ServedRequest* const> requests, Message title)
{
    document::BoxPlot plot = emptyWaterfall(std::move(title));
    for (const ServedRequest* request : requests)
        addRequestLine(plot, *request);
    return plot;
}

document::BoxPlot waterfallWithBatches(const ServingTrace& trace, const ServedRequest& request)
{
    constexpr std::size_t maxBatches = 20'000;
    document::BoxPlot plot = emptyWaterfall(msg("%1, from its arrival on").with(request.name));
    addRequestLine(plot, request);
    plot.down.labels = {msg("Request"), msg("With prefill"), msg("Only decode")};
    const std::vector<std::size_t> numbers = trace.batchesOf(request);
    for (const std::size_t number : std::span(numbers).first(std::min(maxBatches, numbers.size()))) {
        const ScheduledBatch& batch = trace.batches[number];
        plot.boxes.push_back(
            {.left = static_cast<double>(batch.time.begin - request.start),
             .right = static_cast<double>(batch.time.end - request.start),
             .line = batch.prefills > 0 ? 1.0 : 2.0,
             .paint = batch.prefills > 0 ? paintOfPrefill : paintOfDecode,
             .tip = msg("Batch %1 of size %2: %3").with(number, batch.size(), formatDuration(batch.time.length()))});
    }
    return plot;
}

std::vector<document::StepPlot> plotsOfServerLoad(const ServingTrace& trace)
{
    using Unit = document::StepPlot::Unit;
    const Nanos origin = trace.start();
    document::StepPlot::Line firstTokens{.style = document::StepPlot::Style::Dots};
    for (const ServedRequest& request : trace.requests) {
        if (!request.firstToken)
            continue;
        firstTokens.steps.push_back(static_cast<double>(request.start - origin));
        firstTokens.values.push_back(static_cast<double>(*request.firstToken));
    }

    std::vector<std::size_t> byTime(trace.batches.size());
    std::iota(byTime.begin(), byTime.end(), 0);
    std::ranges::stable_sort(byTime, {}, [&trace](std::size_t number) { return trace.batches[number].time.begin; });
    const auto percentOf = [](const ScheduledBatch& batch) {
        return batch.cacheUse ? std::optional(*batch.cacheUse * 100) : std::nullopt;
    };
    std::vector<document::StepPlot> plots = {
        {.title = msg("TTFT of each request, by its arrival"), .lines = {std::move(firstTokens)}, .up = Unit::Duration},
        {.title = msg("Batch size"), .lines = {lineOverBatches(trace, byTime, &ScheduledBatch::size, true)}},
        {.title = msg("Queues"),
         .lines = {namedLine(lineOverBatches(trace, byTime, &ScheduledBatch::waiting, true), msg("Waiting requests"),
                             document::Tone::Warning),
                   namedLine(lineOverBatches(trace, byTime, &ScheduledBatch::running, true), msg("Running requests"),
                             document::Tone::Neutral),
                   dotsOfPreemptions(trace)}},
        {.title = msg("KV cache in use, in per cent"),
         .lines = {lineOverBatches(trace, byTime, percentOf, false)},
         .up = Unit::Percent},
    };
    alignOnOneClock(plots);
    return plots;
}

document::BoxPlot heatMapOfExperts(const ServingTrace& trace, const std::string& phase)
{
    std::map<std::pair<std::int64_t, std::int64_t>, double> columns;
    std::map<std::int64_t, std::pair<double, double>> sumAndCount;
    for (const ExpertTokens& expert : trace.experts) {
        if (expert.phase != phase)
            continue;
        columns[{expert.rank, expert.slot}] = 0;
        sumAndCount[expert.layer].first += static_cast<double>(expert.tokens);
        ++sumAndCount[expert.layer].second;
    }

    document::BoxPlot plot{.title = msg("Tokens of each expert: %1").with(translatable(phase)),
                           .across = {.type = document::BoxPlot::Axis::Type::Number, .title = msg("Layer")},
                           .down = {.type = document::BoxPlot::Axis::Type::Labels, .title = msg("Rank and slot")},
                           .allowsZoom = true};
    for (auto& [place, line] : columns) {
        line = static_cast<double>(plot.down.labels.size());
        plot.down.labels.push_back(verbatim(fmt::format("{}:{}", place.first, place.second)));
    }
    for (const ExpertTokens& expert : trace.experts) {
        if (expert.phase != phase)
            continue;
        const auto [sum, count] = sumAndCount[expert.layer];
        const double ratio = sum > 0 ? static_cast<double>(expert.tokens) * count / sum : 1;
        const double octaves = std::clamp(std::log2(std::max(ratio, 0.01)), -2.0, 2.0);
        const auto layer = static_cast<double>(expert.layer);
        plot.boxes.push_back({.left = layer - 0.5,
                              .right = layer + 0.5,
                              .line = columns[{expert.rank, expert.slot}],
                              .height = 1,
                              .paint = {.tone = octaves > 0 ? document::Tone::Fault : document::Tone::Neutral,
                                        .strength = static_cast<float>(0.06 + 0.47 * std::abs(octaves))},
                              .tip = msg("Layer %1, rank %2, slot %3: %4 tokens")
                                         .with(expert.layer, expert.rank, expert.slot, formatCount(expert.tokens))});
    }
    plot.legend = {{msg("A quarter of the layer's mean, or less"), {.tone = document::Tone::Neutral}},
                   {msg("Four times, or more"), {.tone = document::Tone::Fault}}};
    return plot;
}

} // namespace faultline::performance
