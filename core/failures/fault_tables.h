#pragma once

#include "core/base/table.h"
#include "core/document/text.h"
#include "core/failures/diagnosis.h"

namespace faultline::failures {

/// One row for each fault, with the keys of `diagnose --json`; lists are joined by commas.
Table faultTable(const Diagnosis& diagnosis);

/// Ascending and without repeats; of one type, or of both.
std::vector<std::int64_t> coreIdsOf(const Fault& fault, std::optional<CoreType> type = {});

/// Whether the input says which error bits are set, even if none is.
bool areErrorBitsKnown(const Fault& fault);

Message blameText(Blame blame);
Message confidenceText(Confidence confidence);
/// "Blame: Software   ·   Confidence: likely"
Message describeBlame(const Verdict& verdict);

/// `file:line`, from the vendor's own folders on.
std::string shortPlaceOf(const LogLine& line);

/// Kernel, device, cores, PC and so on, for reading. What is not known says so.
std::vector<document::Fact> factsOf(const Failure& failure);

} // namespace faultline::failures
