#pragma once

#include "core/base/message.h"
#include "core/case/query/open_case.h"

namespace faultline::performance {

/// One collective on all ranks that took part in it.
struct CollectivePeers {
    Message summary; ///< Who came last, and by how much.
    SliceId last;    ///< The collective on that rank.
    Table table;     ///< The last rank first. Each row points at its slice.
};

/// Nothing unless the slice is a collective that the case also holds on another rank.
std::optional<CollectivePeers> peersOfCollective(const OpenCase& openCase, SliceId slice, Progress& progress);

} // namespace faultline::performance
