#pragma once

#include "importers/profile/tables/kernel_table.h"
#include "importers/profile/trace/trace_links.h"

namespace faultline::importers {

/// Moves the slices of a trace onto their lanes, with their links, and frees them in the trace as it goes.
/// Tasks that `kernels` lists gain what it says. The steps go into `info`.
void placeTraceSlices(const TracePlan& plan, std::deque<RawLink> links, KernelTable& kernels, CaptureBuilder& builder,
                      CaptureInfo& info, const Progress& progress);

} // namespace faultline::importers
