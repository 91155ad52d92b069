#pragma once

#include "core/case/model/fault.h"

namespace faultline::failures {

/// Gathers what the lines after a fault say about its launch: operator, arguments, tensors and source location.
class LaunchLines {
public:
    /// Returns whether the line is worth keeping as a clue of the fault.
    bool add(const Clue& clue, Fault& fault);

private:
    bool addArguments(const Clue& clue, Fault& fault);
    void addTensorLine(const Clue& clue, Fault& fault);

    std::map<std::string, int> m_argumentCopies; ///< By "before" and "after".
    std::optional<Tensor> m_loading;
};

} // namespace faultline::failures
