#pragma once

#include "core/failures/timeline_link.h"

#include <ostream>

namespace faultline::app {

struct DiagnosisOutput {
    const Case& source;
    const failures::Diagnosis& diagnosis;
    const failures::TimelineLinks& links;
};

void printDiagnosisAsJson(const DiagnosisOutput& output, std::ostream& out);

/// The same keys, for inputs of which nothing could be read.
void printNothingReadAsJson(const Message& cause, std::ostream& out);

} // namespace faultline::app
