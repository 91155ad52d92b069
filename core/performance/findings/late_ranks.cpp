#include "core/performance/findings/late_ranks.h"

#include <array>
#include <cmath>
#include <set>

namespace faultline::performance {

// All ranks leave a collective together, so a rank that arrives late has a short duration:
//
//     10 ms, 88 ms, 89 ms, 90 ms   the first is late; the others waited for it
//     10 ms, 35 ms, 60 ms, 90 ms   nobody stands out
//
// Which test finds the outliers depends on the number of ranks. Over 100 ranks, it is three standard deviations. Below
// that, a wide gap may set several ranks apart. Otherwise Dixon's Q test judges the shortest duration, by the gap to
// its neighbour as a share of the whole range. With fewer than four distinct durations, a fixed share decides.

namespace {

constexpr std::size_t maxForDixon = 100;

/// One-sided at 99.5 %; between the listed sizes it is interpolated.
double dixonLimit(std::size_t count)
{
    using Entry = std::pair<std::size_t, double>;
    static constexpr std::array<Entry, 20> limits = {
        {{4, 0.920},  {5, 0.823},  {6, 0.744},  {7, 0.680},  {8, 0.723},  {9, 0.676},  {10, 0.638},
         {11, 0.707}, {12, 0.675}, {13, 0.649}, {14, 0.672}, {15, 0.649}, {16, 0.629}, {20, 0.568},
         {24, 0.526}, {32, 0.473}, {40, 0.439}, {48, 0.414}, {64, 0.382}, {100, 0.341}}};

    const auto* above = std::ranges::lower_bound(limits, count, {}, &Entry::first);
    if (above->first == count)
        return above->second;
    const auto* below = std::prev(above);
    const double part = static_cast<double>(count - below->first) / static_cast<double>(above->first - below->first);
    return std::lerp(below->second, above->second, part);
}

bool failsDixonTest(std::span<const Nanos> sorted)
{
    const std::size_t count = sorted.size();
    const Nanos gap = sorted[count <= 10 ? 1 : 2] - sorted[0];
    // Dixon's ratios leave out more of the longest as the sample grows.
    std::size_t leftOut = 0;
    if (count > 13)
        leftOut = 2;
    else if (count > 7)
        leftOut = 1;
    const Nanos range = sorted[count - 1 - leftOut] - sorted[0];
    return static_cast<double>(gap) > dixonLimit(count) * static_cast<double>(range);
}

/// Two late ranks hide each other from Dixon's test. Up to a quarter count as late if a wide gap sets them apart.
std::size_t countBeforeWideGap(std::span<const Nanos> sorted, const Thresholds& limits)
{
    for (std::size_t count = 2; count <= sorted.size() / 4; ++count) {
        if (static_cast<double>(sorted[count] - sorted[count - 1]) >
            limits.wideGap * static_cast<double>(sorted.back() - sorted.front()))
            return count;
    }
    return 0;
}

std::size_t countBeyondThreeSigma(std::span<const Nanos> sorted)
{
    const auto count = static_cast<double>(sorted.size());
    double mean = 0;
    for (const Nanos duration : sorted)
        mean += static_cast<double>(duration) / count;
    double variance = 0;
    for (const Nanos duration : sorted)
        variance += std::pow(static_cast<double>(duration) - mean, 2) / count;

    const double reach = 3 * std::sqrt(variance);
    const auto below =
        std::ranges::count_if(sorted, [&](Nanos duration) { return static_cast<double>(duration) < mean - reach; });
    if (below > 0)
        return static_cast<std::size_t>(below);
    const bool hasLongWait = static_cast<double>(sorted.back()) > mean + reach;
    return hasLongWait ? 1 : 0;
}

} // namespace

std::size_t countLateRanks(std::span<const Nanos> durations, const Thresholds& limits)
{
    if (durations.size() < 2 || durations.back() - durations.front() < limits.leastLateness)
        return 0;
    if (durations.size() > maxForDixon)
        return countBeyondThreeSigma(durations);
    if (const std::size_t several = countBeforeWideGap(durations, limits); several > 0)
        return several;
    if (std::set<Nanos>(durations.begin(), durations.end()).size() >= 4)
        return failsDixonTest(durations) ? 1 : 0;
    const auto gap = static_cast<double>(durations[1] - durations[0]);
    return gap >= limits.lateness * static_cast<double>(durations.back()) ? 1 : 0;
}

} // namespace faultline::performance
