#pragma once

#include "core/case/query/open_case.h"
#include "core/performance/device/kernels.h"

namespace faultline::performance {

/// Kernels whose type is not recorded are grouped by name instead.
enum class KernelGrouping : std::uint8_t { Type, NameAndShape, Class };

/// A table whose rows each stand for many events.
struct GroupedTable {
    Table table;
    std::vector<std::vector<Nanos>> durations; ///< For each row; empty for one of the profiler's own.
};

/// Capture by capture; within each, the largest total first, and at most `maxEach`. A row points at its longest
/// kernel.
GroupedTable kernelGroupTable(const OpenCase& openCase, KernelGrouping grouping, const Scope& scope, Progress& progress,
                              std::size_t maxEach = SIZE_MAX, std::optional<double> chosenPeak = {});

/// Chooses kernels as a row by name and shape does. What is not set leaves nothing out.
struct KernelChoice {
    std::optional<std::string> name;
    std::optional<std::string> shapes;
};

/// The longest kernels, at most `limit`.
Table kernelTable(const OpenCase& openCase, const Scope& scope, const KernelChoice& choice, std::size_t limit,
                  Progress& progress);

} // namespace faultline::performance
