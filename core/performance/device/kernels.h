#pragma once

#include "core/case/model/kernel_names.h"
#include "core/performance/device/device_tasks.h"

#include <array>

namespace faultline::performance {

/// The units of a core that work side by side. `Memory` is the busiest of those that move data.
enum class Pipe : std::uint8_t { Cube, Vector, Scalar, Memory };

constexpr std::size_t pipeCount = 4;

Message nameOf(Pipe pipe);

/// A kernel with the arguments that analyses use. Texts that are not recorded are empty.
struct Kernel {
    TimeRange time;
    std::uint32_t index = noSlice;
    std::uint32_t track = 0;
    StringId name = StringId::Empty;
    StringId type = StringId::Empty;
    StringId core = StringId::Empty;
    StringId shapes = StringId::Empty;
    StringId dataTypes = StringId::Empty;
    StringId outputShapes = StringId::Empty;
    StringId outputTypes = StringId::Empty;
    StringId state = StringId::Empty;
    std::uint16_t blocks = 0; ///< 0 if not recorded.
    std::uint16_t mixBlocks = 0;
    KernelRole role = KernelRole::Computing;
    bool hasPmu = false;
    std::array<float, pipeCount> ratios{}; ///< How much of its time each pipe was busy.

    /// Level0 records no types.
    StringId typeOrName() const { return type == StringId::Empty ? name : type; }
};

/// Calls `visit` with the kernels of each block of a stream. Calls come from several threads, but one at a time,
/// and in no fixed order.
void forEachKernelBlock(const CaptureScan& scan, TimeRange range,
                        const std::function<void(std::span<const Kernel>)>& visit);

/// Those that compute, by start.
std::vector<Kernel> readKernels(const CaptureScan& scan);

enum class KernelClass : std::uint8_t {
    PagedAttention,
    TensorMove,
    FusedMatmul,
    FlashAttention,
    Conv,
    Matmul,
    Cube,
    Conversion,
    Vector,
    AiCpu,
    Communication,
    Other
};

Message nameOf(KernelClass kernelClass);

/// Any of the three texts may be empty.
KernelClass classOfKernel(std::string_view name, std::string_view type, std::string_view core);

} // namespace faultline::performance
