#pragma once

#include "core/base/table.h"
#include "core/performance/device/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace faultline::performance {

/// The pipes' ratios of many kernels, each weighted by its duration.
struct PipeLoad {
    std::array<double, pipeCount> busy{};
    double measured = 0;

    void add(const Kernel& kernel)
    {
        const double weight = kernel.hasPmu ? static_cast<double>(kernel.time.length()) : 0;
        for (std::size_t pipe = 0; pipe < pipeCount; ++pipe)
            busy[pipe] += kernel.ratios[pipe] * weight;
        measured += weight;
    }

    void add(const PipeLoad& other)
    {
        std::ranges::transform(busy, other.busy, busy.begin(), std::plus());
        measured += other.measured;
    }

    static std::vector<Column> columns()
    {
        return {{"bound", msg("Bound by")},
                {"cube_ratio", msg("Cube"), ColumnType::Share},
                {"vector_ratio", msg("Vector"), ColumnType::Share},
                {"scalar_ratio", msg("Scalar"), ColumnType::Share},
                {"memory_ratio", msg("Memory"), ColumnType::Share}};
    }

    void appendTo(std::vector<Cell>& cells) const
    {
        const auto busiest = static_cast<Pipe>(std::ranges::max_element(busy) - busy.begin());
        constexpr double leastBinding = 0.6;
        const Message bound = std::ranges::max(busy) >= leastBinding * measured ? nameOf(busiest) : msg("nothing");
        cells.push_back(measured > 0 ? Cell(bound) : Cell());
        for (const double time : busy)
            cells.push_back(measured > 0 ? Cell(std::round(time / measured * 1e4) / 1e4) : Cell());
    }
};

} // namespace faultline::performance
