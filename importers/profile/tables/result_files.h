#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "importers/input/input_path.h"
#include "importers/profile/tables/result_rows.h"

namespace faultline::importers {

/// Whether a database holds the vendor's computed results, and no events.
bool isResultDatabase(const Path& path);

// Both leave out the kinds that `results` has already, and throw if the file cannot be read.

/// `analysis.db`, `communication_analyzer.db` or `cluster_analysis.db`.
void readResultDatabase(const InputPath& file, MaybeId rank, ResultWriter& results, const Progress& progress,
                        ImportReport& report);

/// `communication.json`, `communication_matrix.json`, `communication_group.json` and their `cluster_` forms.
void readResultJson(const InputPath& file, MaybeId rank, ResultWriter& results, ImportReport& report);

} // namespace faultline::importers
