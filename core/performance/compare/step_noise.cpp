#include "core/performance/compare/step_noise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace faultline::performance {

namespace {

/// The value in Student's distribution that chance alone passes in one of twenty comparisons.
double studentLimit(std::size_t degreesOfFreedom)
{
    constexpr std::array limits = {12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23};
    constexpr double normalLimit = 1.96;
    constexpr double tailCorrection = 2.6; // Within 0.5 % from 11 degrees on.
    return degreesOfFreedom <= limits.size() ? limits.at(degreesOfFreedom - 1)
                                             : normalLimit + tailCorrection / static_cast<double>(degreesOfFreedom);
}

double meanOfValues(std::span<const double> values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// Sorted, and without that share of the values at each end.
std::vector<double> middleOf(std::span<const double> values, double cutShare)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    const auto cut = static_cast<std::ptrdiff_t>(static_cast<double>(sorted.size()) * cutShare);
    return {sorted.begin() + cut, sorted.end() - cut};
}

/// Yuen's test of trimmed means, with the variance of the base for both. With nothing cut, it is Student's t-test.
bool meansDiffer(std::span<const double> base, std::span<const double> changed, double cutShare)
{
    const std::vector<double> baseMiddle = middleOf(base, cutShare);
    const std::vector<double> changedMiddle = middleOf(changed, cutShare);

    std::vector<double> clamped;
    for (const double value : base)
        clamped.push_back(std::clamp(value, baseMiddle.front(), baseMiddle.back()));
    const double clampedMean = meanOfValues(clamped);
    double squares = 0;
    for (const double value : clamped)
        squares += (value - clampedMean) * (value - clampedMean);

    const auto baseSteps = static_cast<double>(baseMiddle.size());
    const double variance = squares / (baseSteps - 1);
    const double standardError = std::sqrt(variance * (1 / baseSteps + 1 / static_cast<double>(changedMiddle.size())));
    const double difference = meanOfValues(changedMiddle) - meanOfValues(baseMiddle);
    return std::abs(difference) > studentLimit(baseMiddle.size() - 1) * standardError;
}

} // namespace

std::optional<bool> isWithinNoise(std::span<const double> base, std::span<const double> changed)
{
    constexpr std::size_t fewestSteps = 3;
    if (base.size() < fewestSteps || changed.empty())
        return std::nullopt;
    // One odd step of the base, such as a warm-up, blinds the first test. A few slow steps escape the second.
    constexpr double oddShare = 0.2;
    return !meansDiffer(base, changed, 0) && !meansDiffer(base, changed, oddShare);
}

} // namespace faultline::performance
