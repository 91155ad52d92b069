#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "importers/input/given_input.h"
#include "importers/pipeline/import_options.h"

#include <vector>

namespace faultline::importers {

/// Brings a case up to date with the inputs, and creates it if need be. Unchanged sources are not read again.
/// What cannot be read costs only itself and goes into the import report; an error means that nothing could be
/// read, which leaves the case as it was, that the case could not be written, or that the work was cancelled.
Result<ImportOutcome> importInto(const Path& casePath, const std::vector<GivenInput>& inputs, OtherSources others,
                                 PlainText plainText, Progress& progress, ImportWatch* watch = nullptr);

} // namespace faultline::importers
