#pragma once

#include "core/document/document.h"
#include "core/failures/diagnosis.h"
#include "core/precision/curves/case_curves.h"
#include "core/precision/model/number_finding.h"

namespace faultline::precision {

/// All that a case says about its numbers.
struct NumberVerdict {
    std::vector<NumberFinding> findings; ///< The most urgent first, then by step.
    bool hasData = false;
    Message headline;
    std::vector<Message> notes;

    /// Whether any is more than a remark.
    bool isAlarming() const { return !findings.empty() && findings.front().urgency != Urgency::Low; }
};

/// Computed once.
const NumberVerdict& numberVerdictOf(const OpenCase& openCase, Progress& progress);

/// Quick, and true for any case with logs.
bool mayHaveNumbers(const Case& source);

Message nameOf(Urgency urgency);

document::Card cardOfNumberFinding(const NumberFinding& finding, bool namesRun);

/// One sentence on a job whose numbers went wrong before it failed. Empty for any other.
Message storyBeforeFailure(const NumberVerdict& verdict, const failures::Diagnosis& diagnosis);

} // namespace faultline::precision
