#pragma once

#include "core/case/model/note.h"
#include "core/chips/history/fault_places.h"
#include "core/chips/history/history.h"
#include "core/failures/timeline_link.h"

namespace faultline::chips {

/// The faults of a case as the history keeps them, in the order of the diagnosis. `notes` include the removed ones.
std::vector<PastFault> pastFaultsOf(const failures::Diagnosis& diagnosis, const failures::TimelineLinks& links,
                                    std::span<const Note> notes, const History& history, const Progress& progress);

/// Adds to each verdict what the history knows of its chip and its signature, and moves the blame by that.
void applyHistory(failures::Diagnosis& diagnosis, const std::vector<PastFault>& own, const History& history);

/// The runs on the case's hosts that touch the span of their captures.
std::vector<failures::TimedTest> testsDuring(const Case& source, std::optional<Nanos> utcOffset,
                                             const History& history);

} // namespace faultline::chips
