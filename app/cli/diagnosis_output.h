#pragma once

#include "core/failures/timeline_link.h"

#include <ostream>

namespace faultline {

struct DiagnosisOutput {
    const Case& source;
    const Diagnosis& diagnosis;
    const TimelineLinks& links;
};

void printDiagnosisAsJson(const DiagnosisOutput& output, std::ostream& out);

/// The same keys, for inputs of which nothing could be read.
void printNothingReadAsJson(const Message& cause, std::ostream& out);

} // namespace faultline
