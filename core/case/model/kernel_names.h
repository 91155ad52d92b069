#pragma once

#include <cstdint>
#include <string_view>

namespace faultline::inline cases {

/// What a kernel does for the step's time.
enum class KernelRole : std::uint8_t {
    Computing,
    Exchange,   ///< It is communication by itself, and waits for other ranks: MoE dispatch, or `aiv_all_reduce`.
    Carrier,    ///< HCCL's own kernel. The profile may also list the collective that it runs.
    Collective, ///< A carrier that the profiler itself calls communication, and leaves out of its kernel statistics.
};

/// `type` and `core` may be empty.
KernelRole roleOfKernel(std::string_view name, std::string_view type, std::string_view core);

/// A kernel that a graph replays has the name of its binary as its type. This gives `Cast` for `Cast_<hash>_...`.
std::string_view withoutBinarySuffix(std::string_view type);

/// `AI_VECTOR_CORE` for the runtime's `KERNEL_AIVEC`. Empty for a task type that names no core.
std::string_view coreOfTaskType(std::string_view taskType);

} // namespace faultline::inline cases
