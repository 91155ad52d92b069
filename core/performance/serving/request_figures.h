#pragma once

#include "core/performance/serving/serving_trace.h"

namespace faultline::performance {

/// A figure that some requests have.
using RequestFigure = std::function<std::optional<std::int64_t>(const ServedRequest&)>;

std::vector<std::int64_t> knownFiguresOf(std::span<const ServedRequest> requests, const RequestFigure& figure);

/// Percentiles interpolate, as the profiler's do. Nothing if there are no values.
std::optional<std::int64_t> percentileOfFigures(std::vector<std::int64_t> values, double fraction);

/// Those with the largest figure, the largest first.
std::vector<const ServedRequest*> slowestRequestsOf(const ServingTrace& trace, const RequestFigure& figure,
                                                    std::size_t count);

/// Output tokens a second, of the requests whose both ends are recorded.
std::optional<double> tokenRateOf(const ServingTrace& trace);

/// The busiest rank's tokens over the mean of all ranks, in one layer.
struct LayerImbalance {
    std::string phase;
    std::int64_t layer = 0;
    std::int64_t busiestRank = 0;
    double ratio = 1;
};

/// Empty unless several ranks are recorded.
std::vector<LayerImbalance> layerImbalancesOf(const ServingTrace& trace);

} // namespace faultline::performance
