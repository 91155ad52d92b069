#pragma once

#include "core/performance/job/job_summary.h"
#include "core/workspace/report/report.h"

// What the sections of a report hold, less their headings. Each adds nothing if the case has nothing for it.
namespace faultline {

enum class FaultDetail : std::uint8_t { Brief, Full };

/// The failures in the order in which they are worth reading: the first one first, and consequences last.
std::vector<std::size_t> failuresByWeight(const Diagnosis& diagnosis);

/// One fault or other problem, counted as in `anchorOfFailure`. `Full` has every table of the Faults page.
void addFailure(Report& report, std::size_t failure, FaultDetail detail);
void addFaults(Report& report);

Card cardOfFinding(const Case& source, const Finding& finding);
void addFindings(Report& report, const Findings& findings);
void addSteps(Report& report, const JobSummary& summary);
void addOperators(Report& report, const JobSummary& summary);
void addRanges(Report& report, const Progress& progress);

/// `findings` may be null.
void addTimeline(Report& report, const Findings* findings);

/// With `source`, the card says what the note is about.
Card cardOfNote(const Note& note, const Case* source = nullptr);
void addExhibits(Report& report);
void addNotes(Report& report);

void addEnvironment(Report& report, const Case& source);
void addSources(Report& report, const Case& source);

} // namespace faultline
