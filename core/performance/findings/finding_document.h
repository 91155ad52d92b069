#pragma once

#include "core/case/model/note.h"
#include "core/document/document.h"
#include "core/performance/findings/findings.h"

#include <span>

namespace faultline::performance {

/// `Brief` is for an overview. It lacks the threshold, and the buttons that write a note and copy the finding.
enum class FindingDetail : std::uint8_t { Brief, Full };

document::Tone toneOf(Priority priority);

/// One finding, and those of `notes` that are about it. Its card's subject is `{.finding = index}`.
void addFinding(document::Document& document, const Case& source, const Findings& findings, std::size_t index,
                std::span<const Note> notes, FindingDetail detail = FindingDetail::Full);

/// The headline, and the `most` costliest findings in full.
void addFindings(document::Document& document, const Case& source, const Findings& findings,
                 std::span<const Note> notes, std::size_t most = SIZE_MAX);

/// The checks that lack data, and what would let them run.
void addLackingChecks(document::Document& document, const Findings& findings);
void addPassedChecks(document::Document& document, const Findings& findings);

} // namespace faultline::performance
