#include "core/precision/tensors/tensor_difference.h"

#include <cmath>

namespace faultline::precision {

namespace {

std::optional<double> ifFinite(double value)
{
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::uint64_t partsOf(std::uint64_t whole, std::uint64_t part)
{
    return (whole + part - 1) / part;
}

} // namespace

void ValueMoments::add(double value)
{
    if (!std::isfinite(value)) {
        if (std::isnan(value))
            ++nan;
        else
            ++inf;
        return;
    }

    if (finite == 0)
        m_shift = value;
    ++finite;
    m_sum += value - m_shift;
    m_squares += (value - m_shift) * (value - m_shift);
}

std::optional<double> ValueMoments::mean() const
{
    return ifFinite(m_shift + m_sum / static_cast<double>(finite));
}

std::optional<double> ValueMoments::variance() const
{
    const auto all = static_cast<double>(finite);
    const std::optional<double> variance = ifFinite(m_squares / all - std::pow(m_sum / all, 2));
    return variance ? std::optional(std::max(0.0, *variance)) : std::nullopt;
}

void TensorDifference::add(std::span<const double> actual, std::span<const double> expected)
{
    for (std::size_t index = 0; index < actual.size(); ++index)
        addPair(actual[index], expected[index]);
}

void TensorDifference::addPair(double actual, double expected)
{
    sides[0].add(actual);
    sides[1].add(expected);

    bool agrees = actual == expected || (m_tolerance.isNanEqual && std::isnan(actual) && std::isnan(expected));
    double error = agrees ? 0 : HUGE_VAL;
    if (std::isfinite(actual) && std::isfinite(expected)) {
        error = std::abs(actual - expected);
        agrees = error <= m_tolerance.absolute + m_tolerance.relative * std::abs(expected);
        ++m_finitePairs;
        m_largest = std::max(m_largest, error);
        m_errors += error;
        m_product += actual * expected;
        m_squares = {m_squares[0] + actual * actual, m_squares[1] + expected * expected};
    }

    if (!agrees) {
        if (mismatches == 0)
            firstMismatch = count;
        ++mismatches;
    }
    auto& [green, yellow, red] = bands;
    if (error >= m_tolerance.redFrom)
        ++red;
    else if (error >= m_tolerance.yellowFrom)
        ++yellow;
    else
        ++green;
    if (m_map && error > 0) {
        const auto place = static_cast<std::uint64_t>(count);
        const std::uint64_t patchRow = place / m_map->columns / m_map->rowsInPatch;
        const std::uint64_t patchColumn = place % m_map->columns / m_map->columnsInPatch;
        double& worst = m_map->errors[patchRow * m_map->width + patchColumn];
        worst = std::max(worst, error);
    }
    ++count;
}

std::optional<double> TensorDifference::largestError() const
{
    return m_finitePairs > 0 ? ifFinite(m_largest) : std::nullopt;
}

std::optional<double> TensorDifference::meanError() const
{
    return ifFinite(m_errors / static_cast<double>(m_finitePairs));
}

std::optional<double> TensorDifference::cosine() const
{
    const std::optional<double> cosine = ifFinite(m_product / std::sqrt(m_squares[0]) / std::sqrt(m_squares[1]));
    return cosine ? std::optional(std::clamp(*cosine, -1.0, 1.0)) : std::nullopt;
}

ErrorMap errorMapFor(std::uint64_t count, std::uint64_t lastAxis)
{
    constexpr std::uint64_t widest = 160;
    constexpr std::uint64_t highest = 64;
    if (count == 0)
        return {};

    ErrorMap map{count / lastAxis, lastAxis};
    map.rowsInPatch = partsOf(map.rows, highest);
    map.columnsInPatch = partsOf(map.columns, widest);
    map.width = partsOf(map.columns, map.columnsInPatch);
    map.errors.resize(map.width * partsOf(map.rows, map.rowsInPatch));
    return map;
}

} // namespace faultline::precision
