#pragma once

#include "core/document/analysis.h"
#include "core/document/document.h"
#include "core/performance/findings/findings.h"

namespace faultline::performance {

/// `Brief` is for an overview. It lacks the threshold and the figures of the symptoms.
enum class FindingDetail : std::uint8_t { Brief, Full };

/// A cause with its symptoms. Its subject is `{.finding = cause}`.
document::Card cardOfCause(const Case& source, const Findings& findings, std::size_t cause,
                           FindingDetail detail = FindingDetail::Full);
/// On the cause, and on its symptoms.
std::vector<Note> notesOnCause(std::span<const Note> notes, const Findings& findings, std::size_t cause);

/// As `Findings::causes`, without those whose keys are `dismissed`, and those that win too little.
std::vector<std::size_t> causesToShow(const Findings& findings, const std::set<std::string>& dismissed);
/// One sentence on what slows the job most.
Message speedVerdict(const Case& source, const Findings& findings, const std::set<std::string>& dismissed);

/// The headline, and the `most` costliest causes in full, each with its notes.
void addFindings(document::Document& document, const Case& source, const Findings& findings,
                 const document::SectionRequest& request, std::size_t most = SIZE_MAX);
/// The checks that lack data, and what would let them run.
void addLackingChecks(document::Document& document, const Findings& findings);
void addPassedChecks(document::Document& document, const Findings& findings);

/// One sentence on the causes that win too little for a card. Empty if there are none.
Message describeFolded(const Findings& findings);

} // namespace faultline::performance
