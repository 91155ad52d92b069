#pragma once

#include "core/precision/tensors/exception_dump.h"

namespace faultline::precision {

bool isSafetensors(std::string_view start);

/// Reads up to the first tensor's data. Each tensor's name is its role.
TensorHeader readSafetensorsHeader(InputFile& file);

} // namespace faultline::precision
