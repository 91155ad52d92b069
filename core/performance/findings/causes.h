#pragma once

#include "core/performance/findings/checks.h"
#include "core/performance/findings/findings.h"

namespace faultline::performance {

/// Sets what each finding can save in one step, and its mark for cut data.
void addGains(std::vector<Finding>& findings, const JobFacts& job);
Message definitionOfGain();

/// Sets `Finding::cause`. A cause is never a symptom itself.
void linkSymptomsToCauses(std::vector<Finding>& findings, const JobFacts& job);

/// A last step that the job's failure has cut short counts for as little as it lasted.
Nanos stepCountOf(const JobFacts& job, const JobRank& jobRank);

/// The advice on a heavy stage names the findings on its own kernels. It needs their gains.
void nameRemediesOfHeavyStages(std::vector<Finding>& findings);

} // namespace faultline::performance
