#pragma once

#include "importers/input/input_path.h"
#include "importers/profile/trace/trace_import.h"

namespace faultline::importers {

/// Reads a trace that has no tables beside it, and is no rank of a job.
CaptureInfo importPlainTrace(const std::vector<InputPath>& files, const std::string& label, const ImportWork& work);

} // namespace faultline::importers
