#pragma once

#include "core/case/model/kernel_files.h"

namespace faultline::importers {

/// Nothing for JSON that is not a kernel's. Throws if it is not valid.
std::optional<KernelMetadata> parseKernelMetadata(const std::string& file, std::string_view json);

/// From a `_loc.json`: the place in the operator's Python source of a line of its `.cce`, or empty.
std::string pythonPlaceOf(std::string_view json, std::int64_t cceLine);

} // namespace faultline::importers
