#pragma once

#include "core/case/file/case.h"
#include "core/case/query/sql/virtual_table.h"

namespace faultline::inline cases {

/// `slice`, `kernel`, `mstx`, `arg` and `flow`. The case must outlive them.
std::vector<VirtualTable> sliceTables(const Case& source);

/// `counter` and `allocation`.
std::vector<VirtualTable> sampleTables(const Case& source);

/// The tracks among `all` that the constraints allow.
std::span<const TrackId> tracksAllowed(std::span<const TrackId> all, const Constraints& constraints);

/// Sorted by id, as `tracksAllowed` needs them.
std::vector<TrackId> sortedTracks(const Case& source, const std::function<bool(const Track&)>& isWanted);

} // namespace faultline::inline cases
