#pragma once

#include "core/base/files/input_file.h"
#include "core/case/model/source.h"
#include "core/performance/kernel_profile/kernel_profile.h"

namespace faultline::importers {

/// Whether these are the first bytes of a `visualize_data.bin`.
bool isKernelContainer(std::string_view head);

/// Fills in what the container has, and returns its trace, if it has one. A damaged block costs only itself, and a cut
/// one the rest.
std::string readKernelContainer(InputFile& file, performance::KernelProfile& profile, ImportReport& report);

} // namespace faultline::importers
