#pragma once

#include "core/base/message.h"

#include <string>

namespace faultline::performance {

/// A call stack of a snapshot, and whom its memory counts for.
struct MemoryStack {
    std::string frames; ///< As `memoryStackSchema` has them.
    Message owner;      ///< The innermost line outside PyTorch.
    Message module;     ///< The innermost `forward`, or else a part of the step such as the optimizer.

    static MemoryStack of(std::string frames);

    /// In one line, without folders.
    std::string brief() const;
};

/// Whether this frame is inside one pass over a model's layers or parameters, so that a loop below it is no loop over
/// steps.
bool liesInsideOneStep(std::string_view frame);

} // namespace faultline::performance
