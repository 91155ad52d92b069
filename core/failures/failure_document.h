#pragma once

#include "core/case/model/note.h"
#include "core/document/document.h"
#include "core/failures/diagnosis.h"
#include "core/failures/timeline_link.h"

#include <span>

namespace faultline::failures {

/// What the failures of a case are told from.
struct FailureSources {
    const Case& source;
    const Diagnosis& diagnosis;
    const TimelineLinks& links;
    std::span<const Note> notes; ///< All of the case. Those on a failure stand under its verdict.
};

/// How much of an AI Core fault is told. The defaults are those of the window.
struct FailureDetail {
    bool hasAllTables = true; ///< Else only the kernel's source.
    /// Of each table, besides as many marked rows again. With 0, nothing is cut: no table, and no Python stack.
    std::size_t maxRows = 40;
    bool foldsEqualCores = true; ///< Cores that all say the same get only their map.
};

/// "Fault 1: GatherV3"
Message nameOfFailure(const Diagnosis& diagnosis, std::size_t index);

/// The failures in the order in which they are worth reading: the first one first, and consequences last.
std::vector<std::size_t> failuresByWeight(const Diagnosis& diagnosis);

/// The lines that the verdict rests on, under their heading.
void addEvidence(document::Document& document, const Diagnosis& diagnosis, std::size_t index);

/// The verdict, and below it all that is known. `index` is its place in `Diagnosis::failures`.
void addFailure(document::Document& document, const FailureSources& sources, std::size_t index,
                const FailureDetail& detail = {});

/// The same under its name, as a report or a bug tracker wants it.
void addNamedFailure(document::Document& document, const FailureSources& sources, std::size_t index,
                     bool hasAllTables = false);

/// What `diagnose` prints: every failure, uncut.
void addDiagnosis(document::Document& document, const FailureSources& sources, bool hasAllTables);

/// The section of a report: the weightiest failures in full, and a table of the others.
void addFailureSection(document::Document& document, const FailureSources& sources);

} // namespace faultline::failures
