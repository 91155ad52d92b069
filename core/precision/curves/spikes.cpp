#include "core/precision/curves/spikes.h"

#include <algorithm>
#include <cmath>

namespace faultline::precision {

namespace {

constexpr std::size_t spikeWindow = 50;
constexpr std::size_t shortestSpikeWindow = 20;

struct Level {
    double usual = 0;
    double limit = 0;
};

/// `window` is sorted. Nothing unless the value is far above it.
std::optional<Level> levelExceededBy(double value, const std::vector<double>& window)
{
    constexpr double deviationsOfSpike = 6 * 1.4826;
    const double median = window[window.size() / 2];
    if (median <= 0 || value <= 1.1 * median || value <= window[window.size() * 3 / 4])
        return std::nullopt;

    std::vector<double> deviations;
    deviations.reserve(window.size());
    for (const double other : window)
        deviations.push_back(std::abs(other - median));
    const double limit = median + std::max(0.1 * median, deviationsOfSpike * medianOfValues(std::move(deviations)));
    return value > limit ? std::optional(Level{median, limit}) : std::nullopt;
}

/// The first points of a noisy loss are no measure for the next ones.
bool beginsSmoothly(std::span<const CurvePoint> points)
{
    std::vector<double> changes;
    for (std::size_t place = 1; place < std::min(points.size(), spikeWindow); ++place) {
        if (const double change = std::abs(points[place].value / points[place - 1].value - 1); std::isfinite(change))
            changes.push_back(change);
    }
    return medianOfValues(std::move(changes)) < 0.1;
}

/// Whether the end of the run is back near the level from before the spike. A few points prove nothing.
bool comesBackTo(const Level& level, std::span<const CurvePoint> fromSpike)
{
    constexpr std::size_t shortestProof = 10;
    return fromSpike.size() < shortestProof ||
           medianOfPoints(fromSpike.last(shortestProof)) <= std::max(1.25 * level.usual, level.limit);
}

} // namespace

std::vector<Spike> findSpikes(std::span<const CurvePoint> points)
{
    constexpr std::size_t widestGap = 10;
    const bool isSmooth = beginsSmoothly(points);
    std::vector<Spike> spikes;
    std::vector<double> window;
    std::size_t lastHigh = 0;
    for (std::size_t place = 0; place < points.size(); ++place) {
        const double value = points[place].value;
        std::optional<Level> level;
        if (std::isfinite(value) && window.size() >= shortestSpikeWindow)
            level = levelExceededBy(value, window);
        else if (const double first = points.front().value;
                 isSmooth && std::isfinite(value) && first > 0 && value > 2 * first)
            level = Level{first, 1.25 * first};

        if (level && (spikes.empty() || place - lastHigh > widestGap))
            spikes.push_back({.first = place,
                              .peak = place,
                              .usual = level->usual,
                              .comesBack = comesBackTo(*level, points.subspan(place))});
        if (level && value > points[spikes.back().peak].value)
            spikes.back().peak = place;
        lastHigh = level ? place : lastHigh;

        if (std::isfinite(value))
            window.insert(std::ranges::upper_bound(window, value), value);
        if (place >= spikeWindow && std::isfinite(points[place - spikeWindow].value))
            window.erase(std::ranges::lower_bound(window, points[place - spikeWindow].value));
    }
    return spikes;
}

} // namespace faultline::precision
