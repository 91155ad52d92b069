#pragma once

#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::performance {

/// The mean of one figure over all blocks.
struct MeanCounter {
    std::string core;
    std::string name;
    double value = 0;
    double least = 0;
    double most = 0;
    std::optional<double> shareOfPeak;
};

/// By core, then in the order in which the names first come.
std::vector<MeanCounter> meansOverBlocks(std::span<const KernelCounter> counters);

/// "cube0: MTE2", or the name alone if it is of the whole block or of its only core.
std::string titleOfCounter(const KernelProfile& profile, const MeanCounter& counter);

/// What is worked out from the counters of a launch.
struct KernelFigures {
    std::map<std::int64_t, double> blockTimes; ///< That of each block's slowest core, in nanoseconds.
    double longestBlock = 0;
    std::optional<double> imbalance;        ///< (longest - mean) / longest of those.
    std::optional<std::int64_t> chipCores;  ///< How many blocks of this kernel the chip runs at a time.
    std::optional<MeanCounter> busiestPipe; ///< Of those that move or compute data, on the cores that take longest.
    std::optional<double> scalarShare;      ///< On the same cores.
    std::optional<double> hitRate;
    std::optional<Roofline> nearestRoof;
    bool isContradictory = false; ///< A block lasts much longer than the kernel.

    static KernelFigures of(const KernelProfile& profile);
};

/// The lines of the user's own files before those of CANN's headers, and the hottest first.
std::vector<KernelHotSpot> hotLinesOf(const KernelProfile& profile);

/// What a line's cycles are a share of. Lines cannot be summed, since an instruction counts for each line of its stack.
/// So it is unknown without the instructions.
std::optional<double> totalCyclesOf(const KernelProfile& profile);

/// Each file that the profile holds, line by line.
std::map<std::string, std::vector<std::string_view>> sourceLinesOf(const KernelProfile& profile);

} // namespace faultline::performance
