#pragma once

#include "core/base/message.h"
#include "core/base/path.h"

#include <array>

namespace faultline::precision {

/// A file of one side and its counterpart of the other. One of them may be empty.
struct TensorFilePair {
    std::string name;
    std::array<Path, 2> files;

    bool hasBoth() const { return !files[0].empty() && !files[1].empty(); }
};

/// Two files, or the files of two folders by their paths. A time at the end of a dump's name does not count for that,
/// and gives the order; else numbers in the names do. Files that hold no tensors are counted in `notes`.
std::vector<TensorFilePair> pairTensorFiles(const std::array<Path, 2>& roots, std::vector<Message>& notes);

} // namespace faultline::precision
