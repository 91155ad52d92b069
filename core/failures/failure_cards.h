#pragma once

#include "core/document/document.h"
#include "core/failures/diagnosis.h"
#include "core/failures/failure_document.h"

namespace faultline::failures {

// What an overview says about the failures of a job.

/// "The job failed: ...", with the weightiest failure. There must be one.
Message failureVerdict(const Diagnosis& diagnosis);

/// One for each failure that is no consequence and no repeat of another, the weightiest first. The consequences are
/// the symptoms of the first. Each card's subject is `{.failure = index}`.
std::vector<document::Card> cardsOfFailures(const FailureSources& sources);

/// Of the weightiest failure: who is to blame, where and when. None without a failure.
document::KeyFigures keyFiguresOf(const Diagnosis& diagnosis);

} // namespace faultline::failures
