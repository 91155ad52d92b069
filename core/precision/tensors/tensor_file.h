#pragma once

#include "core/base/message.h"
#include "core/base/path.h"
#include "core/precision/tensors/exception_dump.h"

namespace faultline::precision {

/// Reads the header of an exception dump, a `.npy`, a `.pt` or a safetensors file. The data then follows in `file`.
TensorHeader readTensorHeader(InputFile& file);

/// Reads the data that follows the header, a piece at a time, and fills in each tensor's statistics.
/// With `exportStem`, also writes `<stem>.<role>.<index>.npy`. Says so if the file ends early.
std::optional<Message> readTensorData(InputFile& file, TensorHeader& header, const Path& exportStem = {});

} // namespace faultline::precision
