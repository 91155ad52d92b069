#pragma once

#include "core/case/model/tensor.h"

#include <string_view>

namespace faultline::precision {

/// A tensor as `torch.save` keeps it: a view of a storage, which is a member of the zip file.
struct SavedTensor {
    Tensor tensor; ///< Its role is its key in a dict, or else `array`.
    std::string storage;
    std::uint64_t width = 0;
    std::uint64_t offset = 0;           ///< In elements, as the strides are.
    std::vector<std::uint64_t> strides; ///< Empty if the elements follow each other in C order.
    std::uint64_t span = 0;             ///< The elements from its first to its last.
};

/// From the bytes of `data.pkl`, which are read as data and never run.
std::vector<SavedTensor> tensorsInPickle(std::string_view bytes);

} // namespace faultline::precision
