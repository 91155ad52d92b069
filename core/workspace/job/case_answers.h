#pragma once

#include "core/document/analysis.h"

namespace faultline::workspace {

/// The answer of one analysis on its most telling subject.
struct CaseAnswer {
    const document::Analysis* analysis = nullptr;
    document::Answer answer;

    /// `Fault`, `Warning` or `Neutral`.
    document::Tone tone() const
    {
        return answer.findings.empty() ? document::Tone::Neutral : answer.findings.front().card.tone;
    }
};

/// Quick. Whether it has snapshots, kernel profiles or serving traces.
bool mayHaveAnswers(const Case& source);

/// Those with a fault first. Computed once.
const std::vector<CaseAnswer>& answersOf(const OpenCase& openCase, Progress& progress);

} // namespace faultline::workspace
