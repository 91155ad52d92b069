#pragma once

#include "core/base/progress.h"
#include "core/case/blocks/dataset.h"
#include "core/case/file/case.h"
#include "core/precision/model/number_finding.h"

namespace faultline::precision {

/// The rows of msprobe's monitor: `kind`, `rank`, `name`, `step`, `norm`, `min`, `max` and `nans`.
DatasetSchema layerStatisticSchema();

/// The norm of each layer's gradient at each step: `name`, `step`, `rank`, `norm`, and `ratio` to the layer's median.
/// It is the highest of the ranks, before they are averaged if that is recorded.
Table gradientNormTable(const Case& source, const Progress& progress);

/// Gradients that explode or vanish.
std::vector<NumberFinding> checkGradients(const Case& source, const Progress& progress);

} // namespace faultline::precision
