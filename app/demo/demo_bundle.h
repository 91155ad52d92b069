#pragma once

#include "app/demo/demo_recorder.h"
#include "core/base/path.h"

namespace faultline::app {

/// Writes into `folder` the asys bundle of the host on which `failedKernel` stopped.
void writeDemoBundle(const Path& folder, const DemoJob& job, const DemoTask& failedKernel);

/// Creates the folders above the file, too. Throws if it cannot be written.
void writeDemoFile(const Path& path, std::string_view content);

} // namespace faultline::app
