#pragma once

#include "core/performance/findings/checks.h"
#include "core/performance/findings/findings.h"

namespace faultline::performance {

/// Sets what each finding can save in one step, and its mark for cut data.
void addGains(std::vector<Finding>& findings, const JobFacts& job);
Message definitionOfGain();

/// Sets `Finding::cause`. A cause is never a symptom itself.
void linkSymptomsToCauses(std::vector<Finding>& findings, const JobFacts& job);

} // namespace faultline::performance
