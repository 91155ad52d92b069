#pragma once

#include "core/case/blocks/dataset.h"
#include "core/case/file/case.h"
#include "core/precision/dumps/layer_dump.h"

namespace faultline::precision {

/// One row for each tensor of each call. `name` is what users know the dump by.
EncodedDataset datasetOfDump(const LayerDump& dump, const std::string& name);

/// Visits the dumps of a case one at a time. Their values have no checksums and payloads.
void forEachStoredDump(const Case& source, const Progress& progress,
                       const std::function<void(const LayerDump&)>& visit);

bool hasStoredDumps(const Case& source);

} // namespace faultline::precision
