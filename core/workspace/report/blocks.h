#pragma once

#include "core/document/analysis.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/report/report.h"

namespace faultline::workspace {

// What the sections of a report hold, less their headings. Each adds nothing if the case has nothing for it.

/// The verdicts on failure and speed, the key figures, a chart, and what to change.
void addConclusion(Report& report, Progress& progress);
/// The analysis' own section, or else the charts and the brief table of its first view.
void addAnalysis(Report& report, const document::Analysis& analysis, Progress& progress);
/// `findings` may be null.
void addTimeline(Report& report, const performance::Findings* findings);
void addExhibits(Report& report);
void addNotes(Report& report);
void addEnvironment(Report& report, const Case& source);
void addSources(Report& report, const Case& source);

} // namespace faultline::workspace
