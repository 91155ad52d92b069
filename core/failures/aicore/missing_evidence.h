#pragma once

#include "core/failures/aicore/fault_context.h"

namespace faultline::failures {

/// One kind of file that a complete bundle has for a fault.
struct ChecklistItem {
    std::string id;
    Message title;
    bool isPresent = false;
    Message advice; ///< What it would tell, and how to collect it.
};

std::vector<ChecklistItem> checklistOf(const FaultContext& context);

} // namespace faultline::failures
