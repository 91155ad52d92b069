#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/case/model/source.h"
#include "importers/input/input_path.h"

#include <functional>

namespace faultline::importers {

/// A file that cannot be read costs only itself.
inline void readOrReport(const InputPath& file, const Progress& progress, ImportReport& report,
                         const std::function<void()>& read)
{
    const Result<void> outcome = attempt(read);
    progress.throwIfCancelled();
    if (!outcome)
        report.push_back({Severity::Error, file.name, msg("not read to its end: %1.").with(outcome.error().message())});
}

} // namespace faultline::importers
