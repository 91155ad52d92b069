#include "core/performance/serving/request_figures.h"

#include <algorithm>
#include <cmath>

namespace faultline::performance {

std::vector<std::int64_t> knownFiguresOf(std::span<const ServedRequest> requests, const RequestFigure& figure)
{
    std::vector<std::int64_t> values;
    for (const ServedRequest& request : requests) {
        if (const std::optional<std::int64_t> value = figure(request))
            values.push_back(*value);
    }
    return values;
}

std::optional<std::int64_t> percentileOfFigures(std::vector<std::int64_t> values, double fraction)
{
    if (values.empty())
        return std::nullopt;
    const double place = fraction * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(values, below);
    const std::int64_t above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return *below + std::llround(static_cast<double>(above - *below) * (place - std::floor(place)));
}

std::vector<const ServedRequest*> slowestRequestsOf(const ServingTrace& trace, const RequestFigure& figure,
                                                    std::size_t count)
{
    std::vector<std::pair<std::int64_t, const ServedRequest*>> known;
    for (const ServedRequest& request : trace.requests) {
        if (const std::optional<std::int64_t> value = figure(request))
            known.emplace_back(-*value, &request);
    }
    const auto end = known.begin() + static_cast<std::ptrdiff_t>(std::min(count, known.size()));
    std::ranges::partial_sort(known, end);

    std::vector<const ServedRequest*> slowest;
    for (auto entry = known.begin(); entry != end; ++entry)
        slowest.push_back(entry->second);
    return slowest;
}

std::optional<double> tokenRateOf(const ServingTrace& trace)
{
    std::optional<TimeRange> time;
    double tokens = 0;
    for (const ServedRequest& request : trace.requests) {
        if (!request.latency || !request.outputTokens)
            continue;
        const TimeRange own{request.start, request.start + *request.latency};
        time = time.value_or(own).united(own);
        tokens += static_cast<double>(*request.outputTokens);
    }
    return time && time->length() > 0 ? std::optional(tokens * oneSecond / static_cast<double>(time->length()))
                                      : std::nullopt;
}

std::vector<LayerImbalance> layerImbalancesOf(const ServingTrace& trace)
{
    std::map<std::pair<std::string, std::int64_t>, std::map<std::int64_t, double>> layers;
    for (const ExpertTokens& expert : trace.experts)
        layers[{expert.phase, expert.layer}][expert.rank] += static_cast<double>(expert.tokens);

    std::vector<LayerImbalance> imbalances;
    for (const auto& [key, ranks] : layers) {
        double total = 0;
        for (const auto& [rank, tokens] : ranks)
            total += tokens;
        const auto busiest = std::ranges::max_element(ranks, {}, [](const auto& entry) { return entry.second; });
        if (ranks.size() > 1 && total > 0)
            imbalances.push_back({.phase = key.first,
                                  .layer = key.second,
                                  .busiestRank = busiest->first,
                                  .ratio = busiest->second * static_cast<double>(ranks.size()) / total});
    }
    return imbalances;
}

} // namespace faultline::performance
