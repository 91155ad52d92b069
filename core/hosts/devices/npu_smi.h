#pragma once

#include "core/hosts/devices/chip.h"

namespace faultline::hosts {

/// The output of `npu-smi info`, in any layout. Of several it reads the last. If that of `npu-smi info -m` is there
/// too, the chips get its ids. Throws, with npu-smi's own complaint if there is one, unless a chip is listed.
DeviceReading parseNpuSmi(std::string_view text);

/// What a result of DCMI means, which npu-smi prints too.
Message describeDriverCode(int code);

} // namespace faultline::hosts
