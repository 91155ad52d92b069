#pragma once

#include "core/failures/aicore/fault_context.h"

namespace faultline::failures {

/// Recognises one cause. It fills in the sentence, blame, confidence and its own evidence; the rest is added for it.
struct Rule {
    int place =
        0; ///< Of those that fire, the lowest gives the verdict. Hardware is first, as it can cause any symptom.
    std::optional<Verdict> (*recognise)(const FaultContext&) = nullptr;
};

std::vector<Rule> hardwareRules();
std::vector<Rule> inputRules();
std::vector<Rule> kernelRules();

} // namespace faultline::failures
