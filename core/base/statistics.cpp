#include "core/base/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace faultline::inline base {
namespace {

/// Partly sorts the values. Those before `settled` are the smallest already, so percentiles must be asked for in order.
Nanos percentile(std::vector<Nanos>& values, std::size_t& settled, std::size_t percent)
{
    const std::size_t hundredths = (values.size() - 1) * percent;
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(hundredths / 100);
    std::nth_element(values.begin() + static_cast<std::ptrdiff_t>(std::exchange(settled, hundredths / 100)), below,
                     values.end());

    const Nanos gap = below + 1 == values.end() ? 0 : *std::min_element(below + 1, values.end()) - *below;
    return *below + std::llround(static_cast<double>(gap) * static_cast<double>(hundredths % 100) / 100);
}

} // namespace

std::optional<DurationStatistics> statisticsOf(std::vector<Nanos> durations)
{
    if (durations.empty())
        return std::nullopt;

    std::size_t settled = 0;
    const auto [shortest, longest] = std::ranges::minmax(durations);
    const auto count = static_cast<std::int64_t>(durations.size());
    const Nanos total = std::accumulate(durations.begin(), durations.end(), Nanos{0});
    return DurationStatistics{.count = count,
                              .total = total,
                              .mean = (total + count / 2) / count,
                              .min = shortest,
                              .max = longest,
                              .p50 = percentile(durations, settled, 50),
                              .p75 = percentile(durations, settled, 75),
                              .p90 = percentile(durations, settled, 90),
                              .p99 = percentile(durations, settled, 99)};
}

Histogram logHistogram(std::span<const Nanos> durations, Nanos shortest, Nanos longest, std::size_t bins)
{
    constexpr double margin = 0.02; // Gives the bins a width even if all durations are equal.
    const auto logOf = [](Nanos duration) { return std::log(static_cast<double>(std::max(duration, Nanos{1}))); };
    const double first = logOf(shortest) - margin;
    const double width = (logOf(longest) + margin - first) / static_cast<double>(bins);

    Histogram histogram{.counts = std::vector<std::int64_t>(bins)};
    for (std::size_t edge = 0; edge <= bins; ++edge)
        histogram.edges.push_back(std::exp(first + width * static_cast<double>(edge)));
    for (const Nanos duration : durations)
        ++histogram.counts[static_cast<std::size_t>(
            std::clamp((logOf(duration) - first) / width, 0.0, static_cast<double>(bins - 1)))];
    return histogram;
}

} // namespace faultline::inline base
