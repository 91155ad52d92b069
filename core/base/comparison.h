#pragma once

#include "core/base/table.h"

namespace faultline::inline base {

/// One verdict of a comparison, as a CI server would list it.
struct TestCase {
    std::string name;
    std::optional<Message> failure;
};

/// The outcome of comparing tensors or graphs.
struct FileComparison {
    Table table;
    Message headline;
    std::vector<TestCase> cases;

    bool hasPassed() const
    {
        return std::ranges::none_of(cases, [](const TestCase& one) { return one.failure.has_value(); });
    }
};

/// Two elements agree if `|a - b| <= absolute + relative * |b|`. The defaults are NumPy's.
struct Tolerance {
    double absolute = 1e-8;
    double relative = 1e-5;
    bool isNanEqual = false;
    bool allowsOtherType = false;

    /// The bands of the absolute error.
    double yellowFrom = 1e-3;
    double redFrom = 1e-2;
};

/// A tensor as a matrix whose rows run along its last axis, with the largest error in each patch.
struct ErrorMap {
    std::uint64_t rows = 0;
    std::uint64_t columns = 0;
    std::uint64_t rowsInPatch = 1;
    std::uint64_t columnsInPatch = 1;
    std::size_t width = 0;      ///< In patches.
    std::vector<double> errors; ///< Row by row; infinite where a NaN or an infinity has no equal.
};

} // namespace faultline::inline base
