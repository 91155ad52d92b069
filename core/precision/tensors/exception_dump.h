#pragma once

#include "core/base/files/input_file.h"
#include "core/case/model/tensor.h"

namespace faultline::precision {

/// The header of a file of tensors.
struct TensorHeader {
    std::vector<Tensor> tensors; ///< In the order of their data, each with `bytes`.
    std::string opName;
    std::string logLines; ///< A dump's copy of what the runtime logged about the tensors.
    bool isBigEndian = false;
    bool isFortranOrder = false;
};

/// Reads up to the first tensor's data. Throws if the file is no valid dump.
TensorHeader readDumpHeader(InputFile& file);

} // namespace faultline::precision
