#pragma once

#include "core/base/path.h"
#include "core/workspace/export/chrome_trace.h"

namespace faultline::app {

/// Writes Chrome trace JSON, with gzip if the name ends in `.gz`. Returns the number of slices.
/// A failure leaves an earlier file whole, and is thrown.
std::int64_t exportTrace(const Case& source, const workspace::TraceSelection& selection, const Path& path,
                         Progress& progress);

} // namespace faultline::app
