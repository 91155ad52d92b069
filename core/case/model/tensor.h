#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace faultline::inline cases {

/// Over the elements of a tensor's shape, without padding. `min`, `max` and `mean` cover the finite ones.
struct TensorStatistics {
    std::int64_t count = 0;
    std::int64_t nan = 0;
    std::int64_t inf = 0;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> mean;
    std::optional<std::int64_t> wholeMin; ///< Of an integer tensor; exact where a double is not.
    std::optional<std::int64_t> wholeMax;
};

/// An argument of a kernel, as a log or a dump describes it.
struct Tensor {
    /// `input`, `output`, `workspace`, `tiling`, `buffer`, or `argument` if the direction is unknown.
    std::string role;
    std::int64_t index = 0;           ///< Among those of its role.
    std::optional<std::int64_t> slot; ///< In the kernel's argument block.
    std::string dtype;                ///< NumPy's name, or empty if unknown.
    std::string format;
    std::optional<std::vector<std::int64_t>> shape;
    std::optional<std::uint64_t> address;
    std::optional<std::uint64_t> bytes;
    std::optional<TensorStatistics> statistics;
    std::vector<std::uint8_t> content; ///< Kept only if small.

    /// "input 2"
    std::string label() const { return role + ' ' + std::to_string(index); }
};

} // namespace faultline::inline cases
