#pragma once

#include "core/base/path.h"

#include <string>

namespace faultline::app {

/// One block of a `visualize_data.bin`. Only source code has a path.
std::string demoContainerBlock(int type, std::string content, const std::string& path = {});

/// The container of a vector kernel. Before it is tuned, a few of its blocks get all of the remainder.
std::string containerOfDemoKernel(bool isTuned);

/// The folders `base` and `tuned`.
void writeDemoKernels(const Path& folder);

} // namespace faultline::app
