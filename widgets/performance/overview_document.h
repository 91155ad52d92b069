#pragma once

#include "core/document/document.h"
#include "core/performance/findings/findings.h"
#include "core/performance/job/job_summary.h"
#include "widgets/shell/case_snapshot.h"

#include <span>

namespace faultline::widgets {

/// What the overview is told from. The summary and the findings arrive later than the rest.
struct OverviewSources {
    const Case& source;
    const failures::Diagnosis& diagnosis;
    std::span<const Note> notes;
    const performance::JobSummary& summary;
    const performance::Findings* findings = nullptr;
    const Case* caseOfFindings = nullptr; ///< It may be an earlier snapshot than `source`.
    bool areChecksRunning = false;
};

/// The notes on the whole case, the first failures, the top findings, and what ran.
document::Document overviewDocument(const OverviewSources& sources);

} // namespace faultline::widgets
