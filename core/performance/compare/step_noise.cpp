#include "core/performance/compare/step_noise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace faultline {

namespace {

/// Chance alone passes it in one of twenty comparisons.
constexpr double normalLimit = 1.96;

/// The same limit in Student's distribution.
double studentLimit(std::size_t degreesOfFreedom)
{
    constexpr std::array limits = {12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23};
    constexpr double tailCorrection = 2.6; // Within 0.5 % from 11 degrees on.
    return degreesOfFreedom <= limits.size() ? limits.at(degreesOfFreedom - 1)
                                             : normalLimit + tailCorrection / static_cast<double>(degreesOfFreedom);
}

double meanOfValues(std::span<const double> values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// Student's t-test, with the variance of the base for both.
bool meansDiffer(std::span<const double> base, std::span<const double> changed)
{
    const double baseMean = meanOfValues(base);
    double squares = 0;
    for (const double value : base)
        squares += (value - baseMean) * (value - baseMean);

    const auto baseSteps = static_cast<double>(base.size());
    const double variance = squares / (baseSteps - 1);
    const double standardError = std::sqrt(variance * (1 / baseSteps + 1 / static_cast<double>(changed.size())));
    return std::abs(meanOfValues(changed) - baseMean) > studentLimit(base.size() - 1) * standardError;
}

/// The Mann-Whitney test. One odd step in the base blinds the t-test, but not this one.
bool ranksDiffer(std::span<const double> base, std::span<const double> changed)
{
    std::vector<double> sorted(base.begin(), base.end());
    std::ranges::sort(sorted);
    double slowerPairs = 0;
    for (const double value : changed) {
        const auto equal = std::ranges::equal_range(sorted, value);
        slowerPairs += static_cast<double>(equal.begin() - sorted.begin()) + static_cast<double>(equal.size()) / 2;
    }

    const auto pairs = static_cast<double>(base.size() * changed.size());
    const double deviation = std::sqrt(pairs * static_cast<double>(base.size() + changed.size() + 1) / 12);
    return std::abs(slowerPairs - pairs / 2) - 0.5 > normalLimit * deviation;
}

} // namespace

std::optional<bool> isWithinNoise(std::span<const double> base, std::span<const double> changed)
{
    constexpr std::size_t fewestSteps = 3;
    if (base.size() < fewestSteps || changed.empty())
        return std::nullopt;
    return !meansDiffer(base, changed) && !ranksDiffer(base, changed);
}

} // namespace faultline
