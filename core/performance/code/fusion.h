#pragma once

#include "core/performance/device/kernels.h"

namespace faultline::performance {

/// A sequence of kernels that fewer kernels could replace, with all its occurrences.
struct FusibleChain {
    std::string id; ///< Such as `cross_entropy`. Empty for a chain of small kernels that has no known fused form.
    Message name;
    std::string fusedCall; ///< In torch_npu.
    std::string kernels;   ///< The types in its first occurrence.
    std::string shapes;    ///< Of the longest kernel.
    std::int64_t count = 0;
    Nanos time = 0;
    Nanos gain = 0; ///< A fused kernel is taken to last as long as the longest one or two of the chain.
    std::pair<Nanos, std::uint32_t> longest = {-1, noSlice};
};

/// `kernels` are in the order of time. The largest gain comes first.
std::vector<FusibleChain> findFusibleChains(CaptureScan& scan, std::span<const Kernel> kernels);

} // namespace faultline::performance
