#pragma once

#include "core/base/comparison.h"

#include <array>
#include <span>

namespace faultline::precision {

/// Of the finite values of one side.
struct ValueMoments {
    std::int64_t finite = 0;
    std::int64_t nan = 0;
    std::int64_t inf = 0;

    void add(double value);
    std::optional<double> mean() const;
    std::optional<double> variance() const;

private:
    double m_shift = 0; ///< The first value, so that the sums keep their digits.
    double m_sum = 0;
    double m_squares = 0;
};

/// Gathers how two tensors differ. Errors and the cosine cover the places at which both are finite.
class TensorDifference {
public:
    /// `map` may be null.
    TensorDifference(const Tolerance& tolerance, ErrorMap* map) : m_tolerance(tolerance), m_map(map) {}

    void add(std::span<const double> actual, std::span<const double> expected);

    std::optional<double> largestError() const;
    std::optional<double> meanError() const;
    std::optional<double> cosine() const;

    std::int64_t count = 0;
    std::int64_t mismatches = 0;
    std::optional<std::int64_t> firstMismatch; ///< A flat index in C order.
    std::array<std::int64_t, 3> bands{};       ///< Green, yellow and red.
    std::array<ValueMoments, 2> sides;

private:
    void addPair(double actual, double expected);

    Tolerance m_tolerance;
    ErrorMap* m_map;
    std::int64_t m_finitePairs = 0;
    double m_largest = 0;
    double m_errors = 0;
    double m_product = 0;
    std::array<double, 2> m_squares{};
};

/// With no errors yet.
ErrorMap errorMapFor(std::uint64_t count, std::uint64_t lastAxis);

} // namespace faultline::precision
