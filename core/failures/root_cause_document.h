#pragma once

#include "core/document/document.h"
#include "core/failures/failure/root_cause.h"

namespace faultline::failures {

/// "Rank 0 → Rank 2 → Rank 3". Of a long chain, only the ends are given.
Message describeChain(const RootCause& cause);

/// Who began it: the chain, the ranks by host, the story in time, and the node to drain. Nothing unless the failure
/// concerns several ranks, or there is a doubt about it.
void addRootCause(document::Document& document, const RootCause& cause);

} // namespace faultline::failures
