#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"

#include <set>

namespace faultline::workspace {

/// A part of a case. Slices that touch the range are taken whole.
struct TraceSelection {
    std::set<CaptureId> captures;
    TimeRange range = TimeRange::everything();
};

using TextSink = std::function<void(std::string_view)>;

/// Writes Chrome trace JSON piece by piece, and returns the number of slices in it. Times count from the start of
/// the case, which is given as `baseTimeNanoseconds`: a reader's doubles could not hold them otherwise.
std::int64_t writeChromeTrace(const Case& source, const TraceSelection& selection, const TextSink& sink,
                              Progress& progress);

} // namespace faultline::workspace
