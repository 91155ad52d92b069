#pragma once

#include "importers/pipeline/discovery.h"
#include "importers/pipeline/import_options.h"

namespace faultline::importers {

/// As `importInto`, for what has been found. Errors are thrown.
ImportOutcome importDiscoveries(const Path& casePath, std::vector<Discovery> discoveries, const FormatList& formats,
                                const ImportOptions& options, Progress& progress);

} // namespace faultline::importers
