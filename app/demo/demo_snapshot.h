#pragma once

#include "core/base/path.h"

#include <cstdint>
#include <string>

namespace faultline::app {

/// A training whose steps allocate activations layer by layer, and free them in the backward pass.
struct DemoSnapshot {
    int steps = 8;
    int layers = 12;
    std::int64_t activationBytes = std::int64_t{512} << 20;
    std::int64_t leakedBytes = std::int64_t{1536} << 20; ///< In each step.
    bool runsOut = true;                                 ///< In the middle of a further step.
};

/// As `_dump_snapshot` of torch_npu would write it.
std::string pickleOfDemoSnapshot(const DemoSnapshot& wanted);

/// The snapshot of a job that leaks until it runs out of memory, and its console.
void writeDemoOutOfMemory(const Path& folder);

} // namespace faultline::app
