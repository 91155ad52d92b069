#pragma once

#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::importers {

enum class ContainerBlock : std::uint8_t {
    Source = 1,
    Trace = 2,
    Lines = 3,
    Instructions = 4,
    Basics = 5,
    ComputeShares = 6,
    ComputeCounts = 7,
    MemoryMap = 8,
    MemoryTables = 9,
    Occupancy = 12,
    Rooflines = 13
};

/// Adds what a block of JSON says. False for a type that is not read. Throws if it is no JSON.
bool readContainerBlock(ContainerBlock type, const std::string& json, performance::KernelProfile& profile);

/// `cube`, `vector` or `mix`, however a release spells it.
std::string kernelTypeNamed(std::string_view spelling);

/// Takes `path:line` apart. Of a stack, that is the innermost frame.
void placeHotSpot(performance::KernelHotSpot& spot, std::string_view place);

/// Microseconds, if a kernel can last so long.
std::optional<Nanos> kernelTimeOf(std::optional<double> micros);

} // namespace faultline::importers
